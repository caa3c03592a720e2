import { decode, decodeMixed, quote } from '../../core/text';
import { UserError } from '../errors';

/** Lossless decoding, so that a fix keeps every other byte. A `TextDecoder` replaces the bytes it cannot read. */

/** A byte that is no UTF-8 is held as a lone surrogate: 0xe9 as U+DCE9. */
const STRAY_BASE = 0xdc00;
const STRAY_BYTE = /([\udc80-\udcff])/u;
const asStrays = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(STRAY_BASE + byte)).join('');

const inLittleEndian = (bytes: Buffer, encoding: string): Buffer => (encoding === 'utf-16be' ? bytes.swap16() : bytes);

/** It has the same offsets as the decoded text. Chunks of UTF-16 must be of even length. */
export function* exactText(chunks: Iterable<Uint8Array>, encoding: string): Generator<string> {
  if (encoding === 'utf-8') yield* decodeMixed(chunks, asStrays);
  else if (!encoding.startsWith('utf-16')) yield* decode(chunks, encoding);
  else for (const chunk of chunks) yield inLittleEndian(Buffer.from(chunk), encoding).toString('utf16le');
}

function inCodePage(text: string, encoding: string): Buffer {
  const page = Array.from({ length: 256 }, (_, byte) => [...decode([Uint8Array.of(byte)], encoding)].join(''));
  const missing = [...new Set(text)].find((character) => character === '\ufffd' || !page.includes(character));
  if (missing)
    throw new UserError(`${quote(missing)} is not one byte in ${encoding}; save the file as UTF-8 to fix it`);
  return Buffer.from(Array.from(text, (character) => page.indexOf(character)));
}

/** The inverse of `exactText`. */
export function encode(text: string, encoding: string): Buffer {
  if (encoding.startsWith('utf-16')) return inLittleEndian(Buffer.from(text, 'utf16le'), encoding);
  if (encoding !== 'utf-8') return inCodePage(text, encoding);
  const pieces = text.split(STRAY_BYTE);
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - STRAY_BASE) : Buffer.from(piece))),
  );
}
