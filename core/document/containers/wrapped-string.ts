import { splitLines } from '../../text/lines';
import type { Span } from '../../text/spans';
import { beginsWithRanks } from '../find/on-a-line';
import { mayHoldDirective } from '../split/directives';

/** An EPD string that an editor or a mail program has wrapped onto further lines. */

/** A string may be wrapped onto this many further lines. */
const MOST_LINES = 12;

const hasOpenQuote = (line: string): boolean =>
  line.includes('"') && line.replace(/\\./g, '').split('"').length % 2 === 0;

/**
 * If the record on line `next - 1` leaves a string open, returns the index after the line that closes that string.
 * Otherwise, or if no line closes it, returns `next`.
 */
export function endOfWrappedString(lines: readonly string[], next: number): number {
  if (!hasOpenQuote(lines[next - 1]) || !beginsWithRanks(lines[next - 1])) return next;
  for (let index = next; index < Math.min(next + MOST_LINES, lines.length); index++) {
    if (beginsWithRanks(lines[index].trimStart()) || mayHoldDirective(lines[index])) break;
    if (hasOpenQuote(lines[index])) return index + 1;
  }
  return next;
}

/** The lines of a block. A record with a wrapped string counts as one line. */
export function* recordLinesIn(text: string): Generator<Span> {
  const lines = splitLines(text);
  for (let first = 0, start = 0; first < lines.length;) {
    const next = endOfWrappedString(lines, first + 1);
    const end = start + lines.slice(first, next).join('').length;
    yield { start, end };
    [first, start] = [next, end];
  }
}
