import type { Square } from 'chessops/types';
import { rankOf } from '../chess/board';
import { takeCensus, type Army } from '../chess/census';
import { possibleEnPassantSquares } from '../chess/en-passant';
import type { FenRecord } from '../fen/record';
import { isWhole } from '../fen/types';
import { hasPast, noPast, possibleLastMoves } from './history';
import { hasLastMove, noLastMove } from './last-move';
import type { Proof } from './proof';
import { situationOf, type Situation } from './situation';
import { refutePlacement } from './static-proofs';
import { describeUnmove } from './unmoves';

/**
 * Retro analysis: reasoning from a position back to what must have happened. The words that this folder uses:
 *
 * - Situation: a position with what its fields say of the past. An unmove is a move that may have been the last.
 * - Half: one side's half of the board, as that side sees it. An area is a set of its squares, a bit each.
 * - Wall: a piece or pawn that has never moved. An enclosure is an area that walls cut off from the middle.
 * - Piece account: a side's pieces against those that it started with. Each is original, promoted or fallen.
 * - Plan: a fate for each of the sixteen pawns. It is still a pawn, has become a piece on the board, or is gone.
 * - Survey: the halves, the accounts and the pawns' home files, which the proofs about a placement share.
 */

/**
 * The budgets for the proofs about the placement and for taking moves back. Only boards full of promoted pieces come
 * near these limits.
 */
const PLACEMENT_STEPS = 200_000;
const HISTORY_STEPS = 200_000;

/** A proof that no game reaches the position. Its FEN must be standard chess, without an error or a warning. */
export function refute(now: Situation): Proof | undefined {
  if (hasPast(now, { steps: HISTORY_STEPS })) return refutePlacement(now, { steps: PLACEMENT_STEPS });
  // Several proofs may hold, and the simplest is the one to give.
  const withoutClock = { ...now, clock: 0 };
  if (!hasLastMove(withoutClock)) return noLastMove(withoutClock);
  return refutePlacement(now, { steps: PLACEMENT_STEPS }) ?? noPast(now, HISTORY_STEPS);
}

export interface LastMove {
  from: Square;
  to: Square;
  /** "the pawn from e2 to e4", "castling kingside" */
  description: string;
}

const hasOneKingAndNoBackRankPawn = ({ kings, pawns }: Army): boolean =>
  kings === 1 && pawns.every((pawn) => rankOf(pawn) % 7 !== 0);

/** The last move, if only one is possible. */
export function onlyLastMove(record: FenRecord): LastMove | undefined {
  const { placement, turn } = record.fen;
  if (record.variant?.rules !== 'chess' || !turn || !isWhole(placement)) return undefined;
  const census = takeCensus(placement.board);
  if (!hasOneKingAndNoBackRankPawn(census.white) || !hasOneKingAndNoBackRankPawn(census.black)) return undefined;
  const now = situationOf(record, census);
  if (now.skipped !== undefined && !possibleEnPassantSquares(now.board, turn, 'chess').includes(now.skipped))
    return undefined;
  const moves = possibleLastMoves(now, 2, { steps: HISTORY_STEPS });
  if (moves.length !== 1) return undefined;
  return { from: moves[0].from, to: moves[0].to, description: describeUnmove(moves[0]) };
}
