export const BYTE_ORDER_MARK = '\ufeff';

/**
 * The name of a text's encoding, as `TextDecoder` gives it. A byte order mark wins over the `named` one. Files that
 * Windows tools save as UTF-16 without that mark show by the zero in every other byte of ASCII text.
 */
export function detectEncoding(head: Uint8Array, named?: string): string {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return 'utf-8';
  if (named) return named;
  const sample = head.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) <= sample.length / 4 || Math.min(...zeros) > sample.length / 20) return 'utf-8';
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** How gzip, zip, zstd, bzip2, xz, 7z and pzstd begin, read as Latin-1. Spreadsheets' own files are zip. */
const ARCHIVES = ['\x1f\x8b', 'PK\x03\x04', '(\xb5/\xfd', 'BZh91AY', '\xfd7zXZ', '7z\xbc\xaf', 'P*M\x18'];

export function isArchive(head: Uint8Array): boolean {
  const start = String.fromCharCode(...head.subarray(0, 8));
  return ARCHIVES.some((sign) => start.startsWith(sign));
}

const UTF_8 = new TextDecoder('utf-8', { ignoreBOM: true });
const WINDOWS_1252 = new TextDecoder('windows-1252');

/** Unless it streams, Node 20 reads this code page as Latin-1, which lacks its dashes and quotes. */
const inWindows1252 = (bytes: Uint8Array): string => WINDOWS_1252.decode(bytes, { stream: true });

/**
 * Collections are joined from files in UTF-8 and in Windows-1252, and no decoder reads the two mixed. So each run of
 * bytes beyond ASCII is UTF-8 if it can be, and else goes to `decodeOther`, which gives one character for each byte.
 */
export function* decodeMixed(chunks: Iterable<Uint8Array>, decodeOther = inWindows1252): Generator<string> {
  function decodeRuns(bytes: Uint8Array): string {
    const text = UTF_8.decode(bytes);
    if (!text.includes('\ufffd')) return text;
    return inWindows1252(bytes).replace(/[^\0-\x7f]+/g, ({ length }, at: number) => {
      const run = bytes.subarray(at, at + length);
      return UTF_8.decode(run).includes('\ufffd') ? decodeOther(run) : UTF_8.decode(run);
    });
  }
  let rest = new Uint8Array(0);
  for (const chunk of chunks) {
    const bytes = new Uint8Array(rest.length + chunk.length);
    bytes.set(rest);
    bytes.set(chunk, rest.length);
    // Bytes beyond ASCII at the chunk's end are held back: the next chunk may complete their character.
    const end = bytes.findLastIndex((byte) => byte < 0x80) + 1;
    rest = bytes.subarray(end);
    if (end > 0) yield decodeRuns(bytes.subarray(0, end));
  }
  yield decodeRuns(rest);
}

/** The text in pieces, with its byte order mark. */
export function* decode(chunks: Iterable<Uint8Array>, encoding: string): Generator<string> {
  if (encoding === 'utf-8') return yield* decodeMixed(chunks);
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  for (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

export const decodeWhole = (bytes: Uint8Array, named?: string): string =>
  [...decode([bytes], detectEncoding(bytes, named))].join('').replace(/^\ufeff/, '');
