import type { Square } from 'chessops/types';
import { rankOf } from '../chess/board';
import { takeCensus, type Army, type Census } from '../chess/census';
import { possibleEnPassantSquares } from '../chess/en-passant';
import { cellOfSquare, readRanks } from '../fen/ranks';
import { isWhole, type Fen } from '../fen/types';
import type { FenRecord } from '../fen/record';
import type { Span } from '../text/spans';
import { problem, type Fix, type Problem, type Rule } from './rule';
import { BACK_RANK_ORDER } from '../retro/back-rank-order';
import { CAGE } from '../retro/cage';
import { fixesFor } from './unreachable-fixes';
import { EARLIER_POSITION, HALFMOVE_CLOCK, hasPast, noPast, possibleLastMoves } from '../retro/history';
import { LAST_MOVE, hasLastMove, noLastMove } from '../retro/last-move';
import { PARITY } from '../retro/parity';
import { PAWN_CAPTURES, PAWN_ORIGINS } from '../retro/pawn-origins';
import { PAWN_CROSSING, PROMOTIONS } from '../retro/pawn-passing';
import { refutePlacement } from '../retro/static-proofs';
import type { Proof } from '../retro/proof';
import { NO_ROUTE } from '../retro/routes';
import { situationOf, type Situation } from '../retro/situation';
import { describeUnmove } from '../retro/unmoves';
import { NO_VICTIM } from '../retro/victims';

export const UNREACHABLE_RULES: Rule[] = [
  LAST_MOVE,
  HALFMOVE_CLOCK,
  EARLIER_POSITION,
  PAWN_ORIGINS,
  PAWN_CAPTURES,
  PAWN_CROSSING,
  PROMOTIONS,
  NO_VICTIM,
  NO_ROUTE,
  BACK_RANK_ORDER,
  CAGE,
  PARITY,
];

/** Only boards full of promoted pieces come near these limits. */
const PLACEMENT_STEPS = 200_000;
const HISTORY_STEPS = 200_000;

function refute(now: Situation): Proof | undefined {
  if (hasPast(now, { steps: HISTORY_STEPS })) return refutePlacement(now, { steps: PLACEMENT_STEPS });
  // Several proofs may hold, and the simplest is the one to give.
  const withoutClock = { ...now, clock: 0 };
  if (!hasLastMove(withoutClock)) return noLastMove(withoutClock);
  return refutePlacement(now, { steps: PLACEMENT_STEPS }) ?? noPast(now, HISTORY_STEPS);
}

function spanOf(fen: Fen, { field, squares, subject = squares }: Proof): Span {
  if (field) return fen[field] ?? fen.placement;
  const { ranks } = readRanks(fen.text, fen.placement);
  const cells = subject.flatMap((square) => cellOfSquare(ranks, square) ?? []);
  if (cells.length === 0) return fen.placement;
  return { start: Math.min(...cells.map(({ start }) => start)), end: Math.max(...cells.map(({ end }) => end)) };
}

/** A proof that no game reaches the position. The record must be standard chess, without an error or a warning. */
export function checkUnreachable(record: FenRecord, census: Census): Problem | undefined {
  const now = situationOf(record, census);
  const proof = refute(now);
  if (!proof) return undefined;
  const fixes = (): Fix[] => fixesFor(record.fen, now.turn, proof);
  return problem(proof.rule, spanOf(record.fen, proof), proof.message, { squares: proof.squares, fixes });
}

export interface LastMove {
  from: Square;
  to: Square;
  /** "the pawn from e2 to e4", "castling kingside" */
  description: string;
}

const isPlayable = ({ kings, pawns }: Army): boolean => kings === 1 && pawns.every((pawn) => rankOf(pawn) % 7 !== 0);

/** The last move, if only one is possible. */
export function onlyLastMove(record: FenRecord): LastMove | undefined {
  const { placement, turn } = record.fen;
  if (record.variant?.rules !== 'chess' || !turn || !isWhole(placement)) return undefined;
  const census = takeCensus(placement.board);
  if (!isPlayable(census.white) || !isPlayable(census.black)) return undefined;
  const now = situationOf(record, census);
  if (now.skipped !== undefined && !possibleEnPassantSquares(now.board, turn, 'chess').includes(now.skipped))
    return undefined;
  const moves = possibleLastMoves(now, 2, { steps: HISTORY_STEPS });
  if (moves.length !== 1) return undefined;
  return { from: moves[0].from, to: moves[0].to, description: describeUnmove(moves[0]) };
}
