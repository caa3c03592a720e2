import { STRAY_BASE, STRAY_BYTES, type Encoding } from '../../core/text';

/** The inverse of `decode`. */
export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf16be') return Buffer.from(text, 'utf16le').swap16();
  if (encoding === 'utf16le' || text.search(STRAY_BYTES) < 0) return Buffer.from(text, encoding);
  const pieces = text.split(new RegExp(`(${STRAY_BYTES.source})`, 'u'));
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - STRAY_BASE) : Buffer.from(piece))),
  );
}
