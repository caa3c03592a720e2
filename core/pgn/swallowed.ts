import type { Position } from 'chessops/chess';
import { moveBefore, positionAfter, type Game } from './game';
import { playWritten } from './moves';
import { fitsTurn, readNumber, type MoveNumber } from './numbers';
import { Scanner, type Comment } from './scanner';

/** The comment's own words may end in something like a move, so the game's moves may begin a little later. */
const MOST_STARTS = 4;

type Step = string | MoveNumber;

const stepAt = (scanner: Scanner): Step | undefined =>
  scanner.kind === 'number' ? readNumber(scanner) : scanner.kind === 'move' ? scanner.token : undefined;

/** The moves and numbers that a stretch of text ends in. */
function trailingSteps(scanner: Scanner): Step[] {
  let steps: Step[] = [];
  for (; scanner.kind !== 'end'; scanner.advance()) {
    const step = stepAt(scanner);
    if (step) steps.push(step);
    else steps = [];
  }
  return steps;
}

/** The moves at the scanner, up to and including the next number. */
function leadingSteps(scanner: Scanner): Step[] {
  const steps: Step[] = [];
  for (let step = stepAt(scanner); step; step = stepAt(scanner)) {
    steps.push(step);
    if (typeof step !== 'string') break;
    scanner.advance();
  }
  return steps;
}

const playsOn = (position: Position, steps: readonly Step[]): boolean =>
  steps.some((step) => typeof step !== 'string') &&
  steps.every((step) => (typeof step === 'string' ? playWritten(position, step) : fitsTurn(step, position)));

/**
 * Whether the moves that stand in a comment directly before its inner "{" are the game's own: they lead from the move
 * before the comment to the moves after it, and a move number confirms that.
 */
export function swallowsMoves(text: string, game: Game, comment: Comment, inner: number): boolean {
  const inside = trailingSteps(new Scanner(text, { start: comment.start, end: inner }));
  if (!game.isReplayed || inside.length === 0) return false;
  const after = leadingSteps(new Scanner(text, { start: comment.end + 1, end: text.length }));
  const position = positionAfter(game, moveBefore(game, comment.start));
  return inside.slice(0, MOST_STARTS).some((_, start) => {
    const steps = inside.slice(start);
    return steps.some((step) => typeof step === 'string') && playsOn(position.clone(), [...steps, ...after]);
  });
}
