import type { Position } from 'chessops/chess';
import type { Span } from '../text/spans';
import { moveBefore, positionAfter, type Game } from './game';
import type { Notation } from './languages';
import { playWritten } from './moves';
import { fitsTurn, readNumber, type MoveNumber } from './syntax/numbers';
import { parseGames } from './syntax/parse';
import { flattened, type Comment, type GameSyntax, type SyntaxNode } from './syntax/tree';
import { inEnglish } from './translate';

/** The comment's own text may end in words that look like moves, so this many starting points are tried. */
const MOST_STARTS = 4;

type MoveOrNumber = string | MoveNumber;

const isItem = ({ kind }: SyntaxNode): boolean => kind === 'number' || kind === 'move';
const toItem = (node: SyntaxNode): MoveOrNumber => (node.kind === 'number' ? readNumber(node) : node.text);

/** The moves and numbers that a stretch of text ends in. */
function trailingItems(text: string, span: Span): MoveOrNumber[] {
  const afterBrackets = Math.max(span.start, text.lastIndexOf('(', span.end) + 1, text.lastIndexOf(')', span.end) + 1);
  const [{ moves }] = parseGames(text, { start: afterBrackets, end: span.end }, true).slice(-1);
  const nodes = moves.slice(0, -1);
  return nodes.slice(nodes.findLastIndex((node) => !isItem(node)) + 1).map(toItem);
}

/** The moves that follow an offset, up to and including the next number. */
function leadingItems({ moves }: GameSyntax, offset: number): MoveOrNumber[] {
  const later = flattened(moves).filter(({ start }) => start >= offset);
  const stop = later.findIndex(({ kind }) => kind !== 'move');
  return later
    .slice(0, stop + 1)
    .filter(isItem)
    .map(toItem);
}

const playsOn = (position: Position, items: readonly MoveOrNumber[], notation: Notation): boolean =>
  items.some((item) => typeof item !== 'string') &&
  items.every((item) =>
    typeof item === 'string' ? playWritten(position, inEnglish(item, notation)) : fitsTurn(item, position),
  );

/**
 * Whether a comment lacks its "}" and so has swallowed moves of the game, as in `1. e4 {good e5 2. Nf3 {best} Nc6`.
 * `inner` is the offset of the second "{". The moves directly before it must lead from the move before the comment to
 * the moves after it, and a move number must confirm that.
 */
export function swallowsMoves(text: string, game: Game, comment: Comment, inner: number): boolean {
  const inside = trailingItems(text, { start: comment.start, end: inner });
  if (!game.isReplayed || inside.length === 0) return false;
  const after = leadingItems(game.syntax, comment.end);
  const position = positionAfter(game, moveBefore(game, comment.start));
  return inside.slice(0, MOST_STARTS).some((_, start) => {
    const items = inside.slice(start);
    return (
      items.some((item) => typeof item === 'string') &&
      playsOn(position.clone(), [...items, ...after], game.language.notation)
    );
  });
}
