import { annotatedLabelOf, commentsBefore, commentsOn, wordsOfComment } from '../../pgn/comments';
import { continuationOf, type Game, type MoveNode } from '../../pgn/game';
import { startOfGame, type Focus } from './focus';
import type { Step } from './types';

export const DERIVED_REFUSAL =
  'This position follows from the moves, so the board cannot edit it. To add a move, choose Record.';

/** The other moves that are written for the position before a move, and those that branch off after it. */
export function branchesAt(game: Game, move: MoveNode | undefined): { instead: MoveNode[]; next: MoveNode[] } {
  const owner = move ?? game;
  const siblings = move ? (move.parent ?? game).children : [];
  return {
    instead: siblings.filter((sibling) => sibling !== move),
    next: owner.children.filter((child) => child !== continuationOf(owner)),
  };
}

const LONGEST_COMMENT = 1000;

/** The words of the comments on a move, or on the start. */
export function commentTextOn(game: Game, move: MoveNode | undefined): string {
  const comments = [...commentsBefore(game, move), ...commentsOn(game, move)];
  const text = comments.map(({ start, end }) => game.text.slice(start, end)).join(' ');
  return wordsOfComment(text).slice(0, LONGEST_COMMENT);
}

/** Where the cursor goes for each step through the line of play that `move` belongs to. */
export function gameSteps(game: Game, move: MoveNode | undefined): Partial<Record<Step, number>> {
  const next = continuationOf(move ?? game);
  let last = next;
  for (let later = next; later; later = continuationOf(later)) last = later;
  const first = startOfGame(game);
  return {
    ...(move && { first, back: move.parent?.start ?? first }),
    ...(next && { forward: next.start, last: last?.start }),
  };
}

export function labelOfFocus({ record, game, move, failedMove }: Focus): string {
  if (failedMove !== undefined) return `Before ${failedMove.slice(0, 12)}`;
  if (record && record !== game?.startRecord) return 'Written FEN';
  return game && move ? annotatedLabelOf(game, move) : 'Start';
}

/** Whether moves start from this FEN, in a PGN tag or a table cell. The moves of EPD operations do not count. */
export const isTiedToMoves = ({ record, game }: Focus): boolean =>
  record !== undefined &&
  record.located.policy.isDeclared &&
  game !== undefined &&
  (game.kind === 'movetext' || !record.located.policy.hasTail) &&
  game.moves.length + game.breaks.length > 0;
