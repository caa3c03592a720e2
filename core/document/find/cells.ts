import { isLineEnd, trimmed } from '../../text/lines';
import { matchAt, type Span } from '../../text/spans';

/** Rows and cells of CSV, as spreadsheets and programs write it. */

export const SEPARATORS = ',;\t|';

const quotedCell = (separator: string): RegExp => new RegExp(` *"((?:[^"]|"")*)" *(?=[${separator}\\r\\n]|$)`, 'y');
const bareCell = (separator: string): RegExp => new RegExp(`[^${separator}\\r\\n]*`, 'y');
const PATTERNS = new Map(
  [...SEPARATORS, SEPARATORS].map((separator) => [separator, [quotedCell(separator), bareCell(separator)]]),
);

/** A longer cell is not looked through for its closing quote. */
const LONGEST_QUOTED = 100_000;

export interface Row {
  /** The spans of the cells, without their quotes and the blanks round them. */
  cells: Span[];
  /** The offset after the row's line end. */
  end: number;
}

/**
 * Reads the row that starts at `from`. `separator` is one of `SEPARATORS`, or that whole string if any of them may part
 * the cells. A quote that is never properly closed is an ordinary character.
 */
export function readRow(text: string, from: number, separator: string): Row {
  const [quoted, bare] = PATTERNS.get(separator) ?? [];
  const cells: Span[] = [];
  for (let at = from; ; at++) {
    const mayBeQuoted = text[at] === '"' || text[at] === ' ';
    const inQuotes = mayBeQuoted
      ? matchAt(quoted, text.length - at > LONGEST_QUOTED ? text.slice(0, at + LONGEST_QUOTED) : text, at)
      : null;
    const start = inQuotes ? text.indexOf('"', at) + 1 : at;
    const written = inQuotes?.[0] ?? matchAt(bare, text, at)?.[0] ?? '';
    cells.push(trimmed(text, { start, end: start + (inQuotes?.[1] ?? written).length }));
    at += written.length;
    if (at >= text.length || isLineEnd(text.charCodeAt(at)))
      return { cells, end: Math.min(at + (text.startsWith('\r\n', at) ? 2 : 1), text.length) };
  }
}

/** An unclosed quote joins at most this many lines into one row. */
const MOST_LINES_OF_A_ROW = 1000;

/** The line after the row that starts at `from`. A quoted cell may hold line ends. */
export function rowEnd(lines: readonly string[], from: number, separator: string): number {
  let isInQuotes = false;
  for (let index = from; index < Math.min(lines.length, from + MOST_LINES_OF_A_ROW); index++) {
    const line = lines[index];
    for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
      if (!isInQuotes) isInQuotes = startsCell(line, at, separator);
      else if (line[at + 1] === '"') at++;
      else isInQuotes = false;
    }
    if (!isInQuotes) return index + 1;
  }
  return Math.min(lines.length, from + MOST_LINES_OF_A_ROW);
}

function startsCell(line: string, quote: number, separator: string): boolean {
  let at = quote;
  while (line[at - 1] === ' ') at--;
  return at === 0 || line[at - 1] === separator;
}
