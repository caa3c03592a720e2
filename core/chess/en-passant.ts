import type { Color, Rules, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { PAWN, forward, manOf, rankOf, seenBy, type Board } from './board';
import { takeCensus } from './census';
import { checkersOf } from './checkers';

export interface DoublePush {
  color: Color;
  from: Square;
  skipped: Square;
  to: Square;
}

/** The move that an en passant square on rank 3 or 6 records. */
export function doublePushOver(skipped: Square): DoublePush {
  const color = rankOf(skipped) === 2 ? 'white' : 'black';
  return { color, from: skipped - forward(color), skipped, to: skipped + forward(color) };
}

export type PushFault =
  | { kind: 'no-pawn' }
  | { kind: 'occupied'; square: Square }
  /** The side to move was in check before the push, when it was not its turn. */
  | { kind: 'earlier-check'; king: Square; checkers: Square[] };

/** Why a double push cannot have been the last move. */
export function pushFault(board: Board, push: DoublePush, rules: Rules): PushFault | undefined {
  if (board[push.to] !== manOf(push.color, PAWN)) return { kind: 'no-pawn' };
  if (board[push.skipped]) return { kind: 'occupied', square: push.skipped };
  if (board[push.from]) return { kind: 'occupied', square: push.from };
  const before = board.slice();
  before[push.from] = board[push.to];
  before[push.to] = 0;
  const census = takeCensus(before);
  const checkers = checkersOf(before, census, opposite(push.color), rules);
  return checkers.length ? { kind: 'earlier-check', king: census[opposite(push.color)].king, checkers } : undefined;
}

export function possibleEnPassantSquares(board: Board, turn: Color, rules: Rules): Square[] {
  const squares = Array.from({ length: 8 }, (_, file) => seenBy(turn, 40 + file));
  return squares.filter((square) => !pushFault(board, doublePushOver(square), rules));
}
