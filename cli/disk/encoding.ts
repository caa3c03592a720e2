import { isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';

/**
 * How a file's text is stored. UTF-8 also stands for the 8-bit code pages, and for files that mix them with it: a byte
 * that is no UTF-8 is decoded to a lone surrogate of its own, so that it is written back as it was.
 */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be';

export const BYTE_ORDER_MARK = '\ufeff';

/** UTF-16 shows by its byte order mark, or by the zero in every other byte of ASCII text. */
export function detectEncoding(head: Buffer): Encoding {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf16be';
  const sample = head.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) <= sample.length / 4 || Math.min(...zeros) > sample.length / 20) return 'utf8';
  return zeros[1] > zeros[0] ? 'utf16le' : 'utf16be';
}

const STRAY_BASE = 0xdc00;
const STRAY_BYTES = /[\udc80-\udcff]/gu;
/** In bytes read as Latin-1: what may be one UTF-8 character, or else any single byte beyond ASCII. */
const BEYOND_ASCII = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

function decodeUtf8(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(BEYOND_ASCII, (written) => {
    const character = Buffer.from(written, 'latin1');
    return isUtf8(character)
      ? character.toString()
      : String.fromCharCode(...[...character].map((byte) => STRAY_BASE + byte));
  });
}

/** The length without a last UTF-8 character that the chunk may have cut. */
function wholeLength(chunk: Buffer): number {
  let end = chunk.length;
  while (end > chunk.length - 3 && (chunk[end - 1] & 0xc0) === 0x80) end--;
  return chunk[end - 1] >= 0xc0 ? end - 1 : chunk.length;
}

function* decodeUtf8Chunks(chunks: Iterable<Buffer>): Generator<string> {
  let rest = Buffer.alloc(0);
  for (const next of chunks) {
    const chunk = rest.length > 0 ? Buffer.concat([rest, next]) : next;
    const length = wholeLength(chunk);
    rest = Buffer.from(chunk.subarray(length));
    yield decodeUtf8(chunk.subarray(0, length));
  }
  yield decodeUtf8(rest);
}

/** The text as `encode` takes it back. Chunks of UTF-16 must be of even length. A byte order mark stays in the text. */
export function* decode(chunks: Iterable<Buffer>, encoding: Encoding): Generator<string> {
  if (encoding === 'utf8') return yield* decodeUtf8Chunks(chunks);
  const decoder = new StringDecoder('utf16le');
  for (const chunk of chunks) {
    yield decoder.write(encoding === 'utf16be' ? Buffer.from(chunk.subarray(0, chunk.length & ~1)).swap16() : chunk);
  }
  yield decoder.end();
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf16be') return Buffer.from(text, 'utf16le').swap16();
  if (encoding === 'utf16le' || text.search(STRAY_BYTES) < 0) return Buffer.from(text, encoding);
  const pieces = text.split(new RegExp(`(${STRAY_BYTES.source})`, 'u'));
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - STRAY_BASE) : Buffer.from(piece))),
  );
}

/** Windows-1252's characters for the bytes 0x80 to 0x9f, where it has its dashes and quotes. */
const WINDOWS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Decoded text with its stray bytes read as Windows-1252. Offsets stay the same. */
export const readable = (text: string): string =>
  text.replace(STRAY_BYTES, (stray) => {
    const byte = stray.charCodeAt(0) - STRAY_BASE;
    return WINDOWS[byte - 0x80] ?? String.fromCharCode(byte);
  });

export const decodeWhole = (bytes: Buffer): string =>
  readable([...decode([bytes], detectEncoding(bytes))].join('')).replace(BYTE_ORDER_MARK, '');
