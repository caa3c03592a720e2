import type { Position } from 'chessops/chess';
import { moveBefore, positionAfter, type Game } from './game';
import type { Notation } from './languages';
import { playWritten } from './moves';
import { fitsTurn, readNumber, type MoveNumber } from './numbers';
import { Scanner, type Comment } from './scanner';
import { inEnglish } from './translate';

/** The comment's own text may end in words that look like moves, so this many starting points are tried. */
const MOST_STARTS = 4;

type MoveOrNumber = string | MoveNumber;

const itemAt = (scanner: Scanner): MoveOrNumber | undefined =>
  scanner.kind === 'number' ? readNumber(scanner) : scanner.kind === 'move' ? scanner.token : undefined;

/** The moves and numbers that a stretch of text ends in. */
function trailingItems(scanner: Scanner): MoveOrNumber[] {
  let items: MoveOrNumber[] = [];
  for (; scanner.kind !== 'end'; scanner.advance()) {
    const item = itemAt(scanner);
    if (item) items.push(item);
    else items = [];
  }
  return items;
}

/** The moves at the scanner, up to and including the next number. */
function leadingItems(scanner: Scanner): MoveOrNumber[] {
  const items: MoveOrNumber[] = [];
  for (let item = itemAt(scanner); item; item = itemAt(scanner)) {
    items.push(item);
    if (typeof item !== 'string') break;
    scanner.advance();
  }
  return items;
}

const playsOn = (position: Position, items: readonly MoveOrNumber[], notation: Notation): boolean =>
  items.some((item) => typeof item !== 'string') &&
  items.every((item) =>
    typeof item === 'string' ? playWritten(position, inEnglish(item, notation)) : fitsTurn(item, position),
  );

/**
 * Whether the moves that stand in a comment directly before its inner "{" are the game's own: they lead from the move
 * before the comment to the moves after it, and a move number confirms that.
 */
export function swallowsMoves(text: string, game: Game, comment: Comment, inner: number): boolean {
  const inside = trailingItems(new Scanner(text, { start: comment.start, end: inner }));
  if (!game.isReplayed || inside.length === 0) return false;
  const after = leadingItems(new Scanner(text, { start: comment.end + 1, end: text.length }));
  const position = positionAfter(game, moveBefore(game, comment.start));
  return inside.slice(0, MOST_STARTS).some((_, start) => {
    const items = inside.slice(start);
    return (
      items.some((item) => typeof item === 'string') &&
      playsOn(position.clone(), [...items, ...after], game.reading.notation)
    );
  });
}
