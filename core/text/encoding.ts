/**
 * How a file's text is stored. UTF-8 also stands for the 8-bit code pages, and for files that mix them with it: a byte
 * that is no UTF-8 is decoded to a lone surrogate of its own, so that it is written back as it was.
 */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be';

export const BYTE_ORDER_MARK = '\ufeff';

/** UTF-16 shows by its byte order mark, or by the zero in every other byte of ASCII text. */
export function detectEncoding(head: Uint8Array): Encoding {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf16be';
  const sample = head.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) <= sample.length / 4 || Math.min(...zeros) > sample.length / 20) return 'utf8';
  return zeros[1] > zeros[0] ? 'utf16le' : 'utf16be';
}

/** How gzip, zip, zstd, bzip2, xz, 7z and pzstd begin, read as Latin-1. Spreadsheets' own files are zip. */
const ARCHIVES = ['\x1f\x8b', 'PK\x03\x04', '(\xb5/\xfd', 'BZh91AY', '\xfd7zXZ', '7z\xbc\xaf', 'P*M\x18'];

export function isArchive(head: Uint8Array): boolean {
  const start = String.fromCharCode(...head.subarray(0, 8));
  return ARCHIVES.some((sign) => start.startsWith(sign));
}

export const STRAY_BASE = 0xdc00;
export const STRAY_BYTES = /[\udc80-\udcff]/gu;
/** In bytes read as Latin-1: a character of UTF-8 beyond ASCII, or else any single byte beyond it. */
const BEYOND_ASCII =
  /[\xc2-\xdf][\x80-\xbf]|(?!\xe0[\x80-\x9f]|\xed[\xa0-\xbf])[\xe0-\xef][\x80-\xbf]{2}|(?!\xf0[\x80-\x8f]|\xf4[\x90-\xbf])[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
/** A call takes only so many arguments. */
const UNITS_PER_CALL = 8192;

/** Each number as one UTF-16 code unit. A decoder would replace lone surrogates. */
function fromCodeUnits(units: Uint8Array | Uint16Array): string {
  let text = '';
  for (let at = 0; at < units.length; at += UNITS_PER_CALL)
    text += String.fromCharCode(...units.subarray(at, at + UNITS_PER_CALL));
  return text;
}

function decodeUtf8(bytes: Uint8Array): string {
  try {
    return STRICT_UTF8.decode(bytes);
  } catch {
    return fromCodeUnits(bytes).replace(BEYOND_ASCII, (written, at: number) =>
      written.length > 1
        ? STRICT_UTF8.decode(bytes.subarray(at, at + written.length))
        : String.fromCharCode(STRAY_BASE + bytes[at]),
    );
  }
}

function decodeUtf16(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return fromCodeUnits(new Uint16Array(bytes.length >> 1).map((_, index) => view.getUint16(2 * index, isLittleEndian)));
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** The length without a last UTF-8 character that the chunk may have cut. */
function wholeLength(chunk: Uint8Array): number {
  let end = chunk.length;
  while (end > chunk.length - 3 && (chunk[end - 1] & 0xc0) === 0x80) end--;
  return chunk[end - 1] >= 0xc0 ? end - 1 : chunk.length;
}

/** The text, in a form that gives the same bytes again. Chunks of UTF-16 must be of even length. */
export function* decode(chunks: Iterable<Uint8Array>, encoding: Encoding): Generator<string> {
  let rest = new Uint8Array(0);
  for (const next of chunks) {
    if (encoding !== 'utf8') {
      yield decodeUtf16(next, encoding === 'utf16le');
      continue;
    }
    const chunk = rest.length > 0 ? joined(rest, next) : next;
    const length = wholeLength(chunk);
    rest = Uint8Array.from(chunk.subarray(length));
    yield decodeUtf8(chunk.subarray(0, length));
  }
  yield decodeUtf8(rest);
}

/** Windows-1252's characters for the bytes 0x80 to 0x9f, where it has its dashes and quotes. */
const WINDOWS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Decoded text with its stray bytes read as Windows-1252. Offsets stay the same. */
export const readable = (text: string): string =>
  text.replace(STRAY_BYTES, (stray) => {
    const byte = stray.charCodeAt(0) - STRAY_BASE;
    return WINDOWS[byte - 0x80] ?? String.fromCharCode(byte);
  });

export const decodeWhole = (bytes: Uint8Array): string =>
  readable([...decode([bytes], detectEncoding(bytes))].join('')).replace(BYTE_ORDER_MARK, '');
