import { isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';

/** How a file's text is stored. Latin-1 stands for every 8-bit code page: it keeps each byte as it is. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1';

export const BYTE_ORDER_MARK = '\ufeff';

/** UTF-16 by its byte order mark, or by the zero in every other byte of ASCII text. */
export function utf16Of(head: Buffer): Encoding | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf16be';
  const sample = head.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) <= sample.length / 4 || Math.min(...zeros) > sample.length / 20) return undefined;
  return zeros[1] > zeros[0] ? 'utf16le' : 'utf16be';
}

/** The length without a last UTF-8 character that the chunk may have cut. */
function wholeLength(chunk: Buffer): number {
  let end = chunk.length;
  while (end > chunk.length - 3 && (chunk[end - 1] & 0xc0) === 0x80) end--;
  return chunk[end - 1] >= 0xc0 ? end - 1 : chunk.length;
}

export function detectEncoding(chunks: Iterable<Buffer>): Encoding {
  let rest: Buffer | undefined;
  for (const next of chunks) {
    const utf16 = rest === undefined ? utf16Of(next) : undefined;
    if (utf16) return utf16;
    const chunk: Buffer = rest?.length ? Buffer.concat([rest, next]) : next;
    const length = wholeLength(chunk);
    if (!isUtf8(chunk.subarray(0, length))) return 'latin1';
    rest = Buffer.from(chunk.subarray(length));
  }
  return rest && !isUtf8(rest) ? 'latin1' : 'utf8';
}

/** Windows-1252's characters for the bytes 0x80 to 0x9f, where it has its dashes and quotes. */
const WINDOWS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const WINDOWS_CHARACTER = new RegExp(`[${WINDOWS}]`, 'g');

/** Chunks of UTF-16 must be of even length. A byte order mark stays in the text. */
export function* decode(chunks: Iterable<Buffer>, encoding: Encoding): Generator<string> {
  const decoder = new StringDecoder(encoding === 'utf16be' ? 'utf16le' : encoding);
  for (const chunk of chunks) {
    const text = decoder.write(
      encoding === 'utf16be' ? Buffer.from(chunk.subarray(0, chunk.length & ~1)).swap16() : chunk,
    );
    yield encoding === 'latin1' ? text.replace(/[\x80-\x9f]/g, (byte) => WINDOWS[byte.charCodeAt(0) - 0x80]) : text;
  }
  yield decoder.end();
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf16be') return Buffer.from(text, 'utf16le').swap16();
  const toByte = (character: string): string => String.fromCharCode(0x80 + WINDOWS.indexOf(character));
  return Buffer.from(encoding === 'latin1' ? text.replace(WINDOWS_CHARACTER, toByte) : text, encoding);
}

export const decodeWhole = (bytes: Buffer): string =>
  [...decode([bytes], detectEncoding([bytes]))].join('').replace(BYTE_ORDER_MARK, '');
