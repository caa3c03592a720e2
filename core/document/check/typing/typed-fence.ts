import { INKS } from '../../../chess/board';
import { FENCE_KEYS, readFence } from '../../../fen/fence-body';
import { KEY_CHOICES, checkFenceKeys } from '../../../rules/record/fence-keys';
import { touches } from '../../../text/spans';
import type { ChessFence } from '../../analyse/analysis';
import { AUTO_CLOSED, type Cursor, type Waits } from './cursor';
import { beginsOneOf, suffixesOf } from './endings';

/** Decides which problems of a Markdown fence are held back, because further typing could mend them. */

const FENCE_LINE = /^[ \t>]*(?:```|~~~)/m;

/**
 * Holds back the problems below the cursor in an unclosed fence. Such a fence swallows the text below it, to the end of
 * the file or of the next fence.
 */
function waitsForFenceEnd({ span, body }: ChessFence, { text, line, after }: Cursor): Waits | undefined {
  if (!AUTO_CLOSED.test(after)) return undefined;
  const isOpen = span.end === body.end || FENCE_LINE.test(text.slice(line.end, body.end));
  return isOpen ? ({ start }): boolean => line.end < start && start <= span.end : undefined;
}

const LINE_STARTS = [...Object.keys(FENCE_KEYS).map((key) => `${key}:`), '```', '~~~'];

/** Holds back the problems of a half-typed key or closing line, such as "capt", which would be taken for a FEN. */
function waitsForKeyEnd(_: ChessFence, { before, after, line }: Cursor): Waits | undefined {
  const isBegun = after.trim() === '' && beginsOneOf(LINE_STARTS, before.replace(/^[\s>]+/, '').toLowerCase());
  return isBegun ? ({ start }): boolean => touches(line, start) : undefined;
}

const CHOICES = Object.values(KEY_CHOICES).flatMap((choices) => choices ?? []);
/** Endings that complete a square, an arrow, a colour, a size or a keyword. */
const VALUE_ENDINGS = suffixesOf('a1->h8', 'h8->a1', '00px', ...INKS, ...CHOICES);

function waitsForValueEnd(fence: ChessFence, { line, offset }: Cursor): Waits {
  const typed = fence.text.slice(line.start, offset);
  const mends = (ending: string, start: number): boolean => {
    const { entries } = readFence(typed + ending, { start: 0, end: typed.length + ending.length });
    return checkFenceKeys(entries, true).every((found) => found.end <= start - line.start);
  };
  return ({ rule, start, end }) =>
    rule.code === 'record/key-value' &&
    line.start <= start &&
    end <= offset &&
    VALUE_ENDINGS.some((ending) => mends(ending, start));
}

export function waitsInFence(cursor: Cursor): (Waits | undefined)[] {
  const { analysis, line } = cursor;
  const fence = analysis.fences.findLast(({ span }) => span.start <= line.start);
  // If a text ends in an unclosed fence, its empty last line lies outside the span, but counts as in the fence.
  if (!fence || (fence.span.end < line.start && fence.span.end !== fence.body.end)) return [];
  return [waitsForFenceEnd, waitsForKeyEnd, waitsForValueEnd].map((rule) => rule(fence, cursor));
}
