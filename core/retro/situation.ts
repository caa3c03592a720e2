import type { Color, Square } from 'chessops/types';
import { parseSquare } from 'chessops/util';
import type { Board } from '../chess/board';
import { holds, readRights } from '../chess/castling';
import type { Census } from '../chess/census';
import { checkersOf } from '../chess/checkers';
import type { FenRecord } from '../fen/record';

/** A position, with what is known of its past. */
export interface Situation {
  board: Board;
  census: Census;
  turn: Color;
  /** The men that give check to the side to move. */
  checkers: Square[];
  /** Kings and rooks that a castling right keeps on their first squares. */
  unmoved: readonly Square[];
  /** The square that the last move, a double push, is known to have skipped. */
  skipped: Square | undefined;
  /** At least this many plies have passed without a capture or a pawn move. */
  clock: number;
  /**
   * True if the game may be Chess960, so that the pieces' home squares are unknown. The proofs that need them (cage,
   * parity and back-rank order) then do not apply, and castling is taken back to every possible start.
   */
  mayBeChess960: boolean;
  /** How many plies have been taken back from the record's position to reach this one. */
  depth: number;
}

/** The situation that a record describes. A caller that already knows the `checkers` may pass them, to save time. */
export function situationOf({ fen, chess960, context }: FenRecord, census: Census, checkers?: Square[]): Situation {
  const { board } = fen.placement;
  const mayBeChess960 = chess960 || context.mayBeChess960 === true;
  const turn = fen.turn ?? 'white';
  const unmoved: Square[] = [];
  for (const right of readRights(board, fen.castling?.valid ? fen.castling.text : '-', mayBeChess960)) {
    if (!holds(right)) continue;
    if (!unmoved.includes(right.king)) unmoved.push(right.king);
    unmoved.push(right.rook);
  }
  return {
    board,
    census,
    turn,
    checkers: checkers ?? checkersOf(board, census, turn, 'chess'),
    unmoved,
    skipped: fen.enPassant?.valid ? parseSquare(fen.enPassant.text) : undefined,
    clock: fen.halfmove?.valid ? Number(fen.halfmove.text) : 0,
    mayBeChess960,
    depth: 0,
  };
}
