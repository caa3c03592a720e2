import type { Arrow } from '../chess/board';
import { itemsOf, parseShape } from '../fen/drawing';
import { lastIndexUpTo } from '../text/binary-search';
import { matchAt, tokenAt, type Span, type Token } from '../text/spans';
import { breakBefore, continuationOf, labelOf, moveBefore, type Game, type MoveNode } from './game';

/** What is written round a move: its glyphs, its comments, and the arrows in those. */

const ANNOTATIONS = /(?:[ \t]*(?:e\.p\.|\$\d+|[!?‼⁇⁈⁉]+)|[+#])*/y;

/** A comment on a move goes after its annotations, which would otherwise be cut off from it. */
export const commentOffset = (text: string, { end }: MoveNode): number =>
  end + (matchAt(ANNOTATIONS, text, end)?.[0].length ?? 0);

/** The sign for each glyph such as `$1`, including all that Lichess writes. From `$7` on, a space precedes it. */
const GLYPHS: Record<string, string | undefined> = {
  ...{ 1: '!', 2: '?', 3: '!!', 4: '??', 5: '!?', 6: '?!', 7: ' □', 10: ' =', 13: ' ∞', 14: ' +=', 15: ' =+' },
  ...{ 16: ' ±', 17: ' ∓', 18: ' +−', 19: ' −+', 22: ' ⨀', 23: ' ⨀', 24: ' ○', 25: ' ○', 26: ' ○', 27: ' ○' },
  ...{ 8: ' □', 11: ' =', 12: ' =', 20: ' +−', 21: ' −+', 32: ' ↑↑', 33: ' ↑↑', 36: ' ↑', 37: ' ↑', 40: ' →' },
  ...{ 41: ' →', 44: ' =∞', 45: ' =∞', 132: ' ⇆', 133: ' ⇆', 138: ' ⊕', 139: ' ⊕', 140: ' ∆', 146: ' N' },
};

/** Replaces each numeric glyph with its sign, so "e4 $1" becomes "e4!". A glyph that has no sign is removed. */
export const withGlyphs = (text: string): string => text.replace(/\s?\$(\d+)/g, (_, number) => GLYPHS[number] ?? '');

/** Some programs write a move's "!" both as a sign and as a number. */
const glyphsIn = (annotations: string): string =>
  withGlyphs(annotations.replace(/e\.p\.|[+#\s]/g, '').replace(/(?<=[!?])\$[1-6](?!\d)/, ''));

/** A comment's text on one line, without commands such as `[%clk 0:05:00]` or the ">" of a Markdown quotation. */
export const wordsOfComment = (comment: string): string =>
  comment
    .replace(/\[[%#][^\][]*\]|^[ \t]*>/gm, '')
    .replace(/\s+/g, ' ')
    .trim();

const opensVariation = (text: string, { start }: Span): boolean =>
  /\(\s*$/.test(text.slice(Math.max(start - 40, 0), start - 1));

const firstCommentAfter = ({ comments }: Game, offset: number): number =>
  lastIndexUpTo(comments.length, (index) => comments[index].start, offset) + 1;

/** The comments that follow a move, also beyond its variations. Without a move, those before the first. */
export function commentsOn(game: Game, move: MoveNode | undefined): Span[] {
  const { comments, text } = game;
  const end = continuationOf(move ?? game)?.start ?? endOfLineOfPlay(game, move);
  return comments
    .slice(firstCommentAfter(game, move?.start ?? -1), firstCommentAfter(game, end))
    .filter(
      (own) => moveBefore(game, own.start) === move && !opensVariation(text, own) && !breakBefore(game, own.start),
    );
}

/** Where comments on the last move of a line must end: at the next move that is not in a deeper variation. */
function endOfLineOfPlay({ moves, end }: Game, move: MoveNode | undefined): number {
  if (!move) return end;
  let index = lastIndexUpTo(moves.length, (at) => moves[at].start, move.start) + 1;
  while (moves[index]?.depth > move.depth) index++;
  return moves[index]?.start ?? end;
}

/** The comment that opens a variation, as in `({Better is} 5. Nf3)`, if `move` is that variation's first move. */
export function commentsBefore(game: Game, move: MoveNode | undefined): Span[] {
  const { text } = game;
  const comment = move && game.comments[firstCommentAfter(game, move.start) - 1];
  const leadsToMove = comment && /^\}[\s\d.…]*$/.test(text.slice(comment.end, Math.min(move.start, comment.end + 40)));
  return comment && leadsToMove && opensVariation(text, comment) ? [comment] : [];
}

/** `[%cal Ge2e4,Rg1f3]` for arrows, or `[%csl Gd4]` for rings. */
export interface ShapeCommand extends Span {
  name: string;
  items: Token[];
}

export function shapeCommandsIn(text: string, comment: Span): ShapeCommand[] {
  const found = text.slice(comment.start, comment.end).matchAll(/(\[%(cal|csl)\s)([^\][]*)\]/g);
  return Array.from(found, ({ 0: whole, 1: opening, 2: name, 3: items, index }) => {
    const start = comment.start + index;
    return { start, end: start + whole.length, name, items: itemsOf(tokenAt(start + opening.length, items)) };
  });
}

/** The arrows and rings of a move's comments. */
export function shapesOn(game: Game, move: MoveNode | undefined): Arrow[] {
  const commands = commentsOn(game, move).flatMap((comment) => shapeCommandsIn(game.text, comment));
  const shapes = commands.flatMap(({ items }) => items.flatMap((item) => parseShape(item.text) ?? []));
  return shapes.map((shape) => ({ ink: 'green', ...shape }));
}

/** A move's label with the glyphs that are written after it, such as "12... Nf6!?". */
export const annotatedLabelOf = ({ text }: Game, move: MoveNode): string =>
  labelOf(move) + glyphsIn(text.slice(move.end, commentOffset(text, move)));
