export const BYTE_ORDER_MARK = '\ufeff';

/**
 * Reads a file's bytes in chunks. Each call starts again at the beginning of the file. A chunk is valid only until the
 * next is read.
 */
export type Chunks = () => Iterable<Uint8Array>;

/** The encoding that a byte order mark names, spelt as `TextDecoder` spells it. */
export function markedEncoding(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  return head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf ? 'utf-8' : undefined;
}

/** How gzip, zip, zstd, bzip2, xz, 7z and pzstd begin, read as Latin-1. Spreadsheets' own files are zip. */
const ARCHIVES = [
  '\x1f\x8b',
  'PK\x03\x04',
  '(\xb5/\xfd',
  ...Array.from('123456789', (size) => `BZh${size}1AY`),
  '\xfd7zXZ',
  '7z\xbc\xaf',
  'P*M\x18',
];

export function isArchive(head: Uint8Array): boolean {
  const start = String.fromCharCode(...head.subarray(0, 8));
  return ARCHIVES.some((sign) => start.startsWith(sign));
}

/** Cuts the chunks anew, so that no character of UTF-8 is divided between two. */
export function* inWholeCharacters(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  let rest = new Uint8Array(0);
  for (const chunk of chunks) {
    const bytes = new Uint8Array(rest.length + chunk.length);
    bytes.set(rest);
    bytes.set(chunk, rest.length);
    // A character has up to four bytes, and only its first is 0xc0 or more.
    const start = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
    const end = start < 0 ? bytes.length : Math.max(bytes.length - 3, 0) + start;
    rest = bytes.subarray(end);
    if (end > 0) yield bytes.subarray(0, end);
  }
  yield rest;
}

/** Decodes the chunks into pieces of text. A byte order mark is kept as the first character. */
export function* decode(chunks: Iterable<Uint8Array>, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  // Node decodes UTF-8 nine times as fast without the `stream` option. Windows-1252 needs the option, because without
  // it Node decodes the bytes as Latin-1.
  const stream = encoding !== 'utf-8';
  for (const bytes of stream ? chunks : inWholeCharacters(chunks)) yield decoder.decode(bytes, { stream });
  yield decoder.decode();
}

/** Decodes a small file, such as a settings file, at once. It is UTF-8 unless a byte order mark says otherwise. */
export const decodeWhole = (bytes: Uint8Array): string => new TextDecoder(markedEncoding(bytes)).decode(bytes);
