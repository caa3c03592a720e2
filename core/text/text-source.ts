import { BYTE_ORDER_MARK, decode, isArchive, markedEncoding, type Chunks } from './encoding';
import { splitLines } from './lines';

/** A text that can be read from its start as often as needed, and need not fit in memory. */
export interface TextSource {
  /** The lines with their line ends, some hundreds at a time. A byte order mark is left out, as editors do. */
  lines(): Iterable<string[]>;
  /** A quick search for an ASCII word. False means that it is certainly absent. */
  mayInclude(word: string): boolean;
}

/** A longer line is refused. The limit is far beyond any line of chess, and well below what a string can hold. */
const LONGEST_LINE = 100_000_000;

function* linesIn(pieces: Iterable<string>): Generator<string[]> {
  let rest = '';
  let isFirst = true;
  for (const piece of pieces) {
    rest += isFirst && piece.startsWith(BYTE_ORDER_MARK) ? piece.slice(1) : piece;
    isFirst = false;
    if (rest.length > LONGEST_LINE) throw new RangeError('it has a line of more than 100 million characters');
    if (!/[\r\n]/.test(piece)) continue;
    // A carriage return at the end may be half a line end.
    const held = rest.endsWith('\r') ? '\r' : '';
    const lines = splitLines(held ? rest.slice(0, -1) : rest);
    rest = lines.pop() + held;
    yield lines;
  }
  yield splitLines(rest).filter((line) => line !== '');
}

export const textSource = (text: string): TextSource => ({
  lines: () => [splitLines(text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text)],
  mayInclude: (word) => text.includes(word),
});

/** VS Code looks at this many bytes to tell whether a file is UTF-8 text. */
const BYTES_TO_TELL = 512;

/**
 * The encoding for a file without a byte order mark. It is the one that an editor uses by default, so that the problems
 * of a closed file keep their places once it is open.
 */
function editorEncoding(chunks: Chunks): string {
  const [head] = chunks();
  if (head?.subarray(0, BYTES_TO_TELL).includes(0))
    throw new RangeError('it has zero bytes, as UTF-16 has, but no byte order mark; open it, or save it as UTF-8');
  return 'utf-8';
}

/** Whether an encoding has to be chosen for a file, because it has no byte order mark and is not an archive. */
export function needsEncoding(chunks: Chunks): boolean {
  const [head = new Uint8Array(0)] = chunks();
  return !markedEncoding(head) && !isArchive(head);
}

/** A text in any encoding that we read. */
export class EncodedText implements TextSource {
  readonly encoding: string;
  readonly isArchive: boolean;

  constructor(
    readonly chunks: Chunks,
    chosenEncoding?: string,
  ) {
    const [head = new Uint8Array(0)] = chunks();
    this.isArchive = isArchive(head);
    this.encoding = markedEncoding(head) ?? chosenEncoding ?? (this.isArchive ? 'utf-8' : editorEncoding(chunks));
  }

  lines(): Generator<string[]> {
    return linesIn(decode(this.chunks(), this.encoding));
  }

  mayInclude(word: string): boolean {
    let seam = '';
    for (const piece of decode(this.chunks(), this.encoding)) {
      if (piece.includes(word) || (seam + piece.slice(0, word.length)).includes(word)) return true;
      seam = piece.slice(-word.length);
    }
    return false;
  }
}

export function firstLinesOf(source: TextSource, count: number): string[] {
  const first: string[] = [];
  for (const lines of source.lines()) {
    first.push(...lines.slice(0, count - first.length));
    if (first.length === count) break;
  }
  return first;
}

export const wholeTextOf = (source: TextSource): string => [...source.lines()].flat().join('');
