import type { Position } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import { ROLES, type Move, type NormalMove, type Role, type Square } from 'chessops/types';

/** Only in Antichess may a pawn become a king. */
const PROMOTIONS: readonly Role[] = ['queen', 'rook', 'bishop', 'knight', 'king'];

/** The legal moves from one square to another: none, one, or one for each promotion. */
export function movesBetween(position: Position, from: Square, to: Square): NormalMove[] {
  const promotes = position.board.pawn.has(from) && SquareSet.backranks().has(to);
  const moves = promotes ? PROMOTIONS.map((promotion) => ({ from, to, promotion })) : [{ from, to }];
  return moves.filter((move) => position.isLegal(move));
}

/** The legal moves of the pieces on the board. Castling goes from the king to its rook. */
export const boardMovesOf = (position: Position): NormalMove[] =>
  [...position.allDests()].flatMap(([from, targets]) =>
    // `allDests` gives only legal targets, so just a pawn's move needs more work: it may be one of several promotions.
    [...targets].flatMap((to) => (position.board.pawn.has(from) ? movesBetween(position, from, to) : { from, to })),
  );

/** All legal moves, including Crazyhouse's drops. */
export function legalMovesOf(position: Position): Move[] {
  const drops = [...position.dropDests()].flatMap((to) => ROLES.map((role) => ({ role, to })));
  return [...boardMovesOf(position), ...drops.filter((drop) => position.isLegal(drop))];
}
