import { INKS } from '../../../chess/board';
import { FENCE_KEYS, readFence } from '../../../fen/fence-body';
import { KEY_CHOICES, checkFenceKeys } from '../../../rules/record/fence-keys';
import { touches } from '../../../text/spans';
import type { ChessFence } from '../../analyse/analysis';
import { AUTO_CLOSED, type Cursor, type Waits } from './cursor';
import { beginsOneOf, tailsOf } from './endings';

/** Which problems of a Markdown fence further keys could mend. */

const FENCE_LINE = /^[ \t>]*(?:```|~~~)/m;

/** Until it is closed, a fence swallows the text below it: to the end, or to the end of the next fence. */
function openFence({ span, body }: ChessFence, { text, line, after }: Cursor): Waits | undefined {
  if (!AUTO_CLOSED.test(after)) return undefined;
  const isOpen = span.end === body.end || FENCE_LINE.test(text.slice(line.end, body.end));
  return isOpen ? ({ start }): boolean => line.end < start && start <= span.end : undefined;
}

const LINE_STARTS = [...Object.keys(FENCE_KEYS).map((key) => `${key}:`), '```', '~~~'];

/** Without its colon a key is taken for a FEN, and so is the beginning of the closing line. */
function openLine(_: ChessFence, { before, after, line }: Cursor): Waits | undefined {
  const isBegun = after.trim() === '' && beginsOneOf(LINE_STARTS, before.replace(/^[\s>]+/, '').toLowerCase());
  return isBegun ? ({ start }): boolean => touches(line, start) : undefined;
}

const CHOICES = Object.values(KEY_CHOICES).flatMap((choices) => choices ?? []);
/** Endings that complete a square, an arrow, a colour, a size or a keyword. */
const VALUE_ENDINGS = tailsOf('a1->h8', 'h8->a1', '00px', ...INKS, ...CHOICES);

function openValue(fence: ChessFence, { line, offset }: Cursor): Waits {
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
  // The last line of a text that ends in an open fence is empty, and no part of it.
  if (!fence || (fence.span.end < line.start && fence.span.end !== fence.body.end)) return [];
  return [openFence, openLine, openValue].map((rule) => rule(fence, cursor));
}
