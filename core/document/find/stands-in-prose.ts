import { endOfLine } from '../../text/lines';
import type { Span } from '../../text/spans';
import { offsetsInCodeSpans } from './markdown-structure';

const LONGEST_SURROUNDINGS = 300;

/**
 * Matches what may stand before a FEN in prose: a space, a quote, emphasis, a table's bar or a comment's brace. After
 * anything else, the FEN may be part of a path.
 */
const OPENS_WORD = /(?:^|[\s|*_>{"'“‘(]|\P{ASCII})$/u;
/** `](…`, `[name]: …`, `src="…`, `fen={"…` and `load("…`. */
const OPENS_ADDRESS_OR_ARGUMENT = /(?:\]\(|\]:|=\{?|\w\()\s*["']?$/;
/** `….png`, `…/large` and `…_white`. */
const GOES_ON_AS_NAME = /^[./_][\p{L}\p{N}]/u;

/**
 * Whether a FEN in running text is there to be read. One in a link, a file name or a line of code may have to stay
 * as it is, slips and all.
 */
export function standsInProse(text: string, { start, end }: Span): boolean {
  const before = /[^\r\n]*$/.exec(text.slice(Math.max(start - LONGEST_SURROUNDINGS, 0), start))?.[0] ?? '';
  const lead = before.trimStart();
  const isInCode =
    offsetsInCodeSpans(lead + text.slice(start, Math.min(endOfLine(text, end), end + LONGEST_SURROUNDINGS)), [
      lead.length,
    ]).size > 0;
  if (isInCode) return before.endsWith('`') && text[end] === '`';
  return (
    OPENS_WORD.test(before) &&
    !OPENS_ADDRESS_OR_ARGUMENT.test(before) &&
    !GOES_ON_AS_NAME.test(text.slice(end, end + 3))
  );
}
