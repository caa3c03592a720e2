import type { Position } from 'chessops/chess';
import { makePockets, makeRemainingChecks } from 'chessops/fen';
import type { Setup } from 'chessops/setup';
import type { Color, Rules } from 'chessops/types';
import { boardOf, type Board } from './board';

/** What makes two positions the same. The counters do not, nor does an en passant square where no pawn can capture. */
export interface Identity {
  board: Board;
  rules: Rules;
  /**
   * The side to move, castling rights, en passant square, pockets, remaining checks and promoted pieces, in that order.
   * A detail that a FEN leaves out is undefined, and matches any value.
   */
  details: (string | undefined)[];
}

export const detailsOf = ({ board, turn, castlingRights, epSquare, pockets, remainingChecks }: Setup): string[] => [
  turn,
  [...castlingRights].join(),
  `${epSquare}`,
  pockets ? makePockets(pockets) : '',
  remainingChecks ? makeRemainingChecks(remainingChecks) : '',
  // In Crazyhouse, a captured `Q~` goes into the pocket as a pawn.
  pockets ? [...board.promoted].join() : '',
];

export const identityOf = (position: Position): Identity => ({
  board: boardOf(position),
  rules: position.rules,
  details: detailsOf(position.toSetup()),
});

export function isSameBoard(a: Board, b: Board): boolean {
  for (let square = 0; square < 64; square++) if (a[square] !== b[square]) return false;
  return true;
}

export const isSame = (a: Identity, b: Identity): boolean =>
  a.rules === b.rules &&
  isSameBoard(a.board, b.board) &&
  a.details.every((detail, index) => (detail ?? b.details[index]) === (b.details[index] ?? detail));

/** Compares only what a diagram shows: the board and, if that is given, the side to move. */
export const isShownBy = (position: Position, board: Board, turn: Color | undefined): boolean =>
  (turn ?? position.turn) === position.turn && isSameBoard(boardOf(position), board);
