import { castlingSide, type Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import { kingCastlesTo, makeUci } from 'chessops/util';
import { fileOf } from '../chess/board';
import { boardMovesOf, legalMovesOf } from '../chess/legal-moves';
import { SLIP_COST, undoings } from '../text/slips';
import { wholeOf } from '../text/spans';
import { UCI, play, playAsFarAsLegal, readMove, readSan } from './moves';
import { inLatin, plainMove } from './notation';
import { whyNot, type MoveRefusal } from './why-not';

/** A legal move that the user may have meant where the written one cannot be played. */
export interface MeantMove {
  san: string;
  uci: string;
  /** The position after it. */
  after: Position;
}

/** At most this many of the moves after a failed one are used to work out what it was meant to be. */
export const MOST_FOLLOWING = 60;

const MOVE_KEYS = 'abcdefgh12345678KQRBNO-';
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const LONGEST_MOVE = 8;
const MOST_OFFERED = 5;
/** The cost of a candidate from `whyNot`. It resembles the written move, but may be more than one slip away. */
const SIMILAR = 3;
/** A move that resembles nothing in the text is offered only for a game that then goes this many plies further. */
const LEAST_GAIN = 3;

/** The moves that are one slip from the text or similar to it, with the cost of getting there. */
function resembling(position: Position, text: string, { kind, candidates }: MoveRefusal): Map<string, number> {
  const costs = new Map(candidates.map((san) => [san, SIMILAR]));
  const typed = plainMove(text);
  if (kind === 'ambiguous' || typed.length > LONGEST_MOVE) return costs;
  const read = (meant: string): Move | undefined => (UCI.test(meant) ? readMove : readSan)(position, meant);
  const isLegal = (meant: string): boolean => read(meant) !== undefined;
  for (const { start, end, text: keys, meant, cost } of undoings(typed, wholeOf(typed), () => MOVE_KEYS, isLegal)) {
    // Punctuation is not taken for a mistyped letter or digit: "Nf." gives no hint of the rank that was meant.
    if (end > start && !LETTER_OR_DIGIT.test(typed.slice(start, end)) && LETTER_OR_DIGIT.test(keys)) continue;
    const move = read(meant);
    const san = move && makeSan(position, move);
    if (san) costs.set(san, Math.min(costs.get(san) ?? Infinity, cost));
  }
  return costs;
}

/** Writes castling from the usual squares as engines do, "e1g1", where chessops has "e1h1". */
export function uciOf(position: Position, move: Move): string {
  const wing = castlingSide(position, move);
  const isUsual = wing && 'from' in move && fileOf(move.from) === 4 && fileOf(move.to) % 7 === 0;
  return makeUci(isUsual ? { from: move.from, to: kingCastlesTo(position.turn, wing) } : move);
}

export const legalSans = (position: Position): string[] =>
  boardMovesOf(position).map((move) => makeSan(position, move));

/** Whether a piece's move would become a pawn's. "Bxc6" for "bxc6" and "E4" for "e4" are only in the wrong case. */
function dropsPieceLetter(text: string, san: string): boolean {
  const typed = plainMove(inLatin(text));
  return /^\p{Lu}/u.test(typed) && /^[a-h]/.test(san) && typed.toLowerCase() !== plainMove(san).toLowerCase();
}

/**
 * The legal moves that a failed one may have been meant as, the likeliest first. They are ranked by how many of the
 * `following` moves can then be played, and next by how likely the typing slip is.
 */
export function meantMoves(position: Position, text: string, following: readonly string[]): MeantMove[] {
  const refusal = whyNot(position, text);
  const tried = (san: string, cost: number): MeantMove & { cost: number; plies: number } => {
    const after = position.clone();
    const move = readSan(position, san);
    play(after, move);
    const uci = move ? uciOf(position, move) : san;
    return { san, uci, after, cost, plies: playAsFarAsLegal(after.clone(), following) };
  };
  const costs = resembling(position, text, refusal);
  const moves = [...costs].map(([san, cost]) => tried(san, cost));
  const pliesToBeat = Math.max(0, ...moves.map(({ plies }) => plies)) + LEAST_GAIN;
  if (refusal.kind === 'illegal' && pliesToBeat <= following.length) {
    const others = legalSans(position).map((san) => tried(san, SLIP_COST.wrongKey));
    moves.push(...others.filter(({ plies }) => plies >= pliesToBeat));
  }
  const kept = moves.filter(({ san }) => !dropsPieceLetter(text, san));
  return kept.sort((a, b) => b.plies - a.plies || a.cost - b.cost).slice(0, MOST_OFFERED);
}

/** Whether the game has ended in checkmate, or with a winner by the rules of its variant. */
export const isWon = (position: Position): boolean =>
  position.isCheckmate() || position.variantOutcome()?.winner !== undefined;

/** The moves and drops that win at once, in SAN. */
export function matingMoves(position: Position): string[] {
  function wins(move: Move): boolean {
    const after = position.clone();
    after.play(move);
    return isWon(after);
  }
  return legalMovesOf(position)
    .filter(wins)
    .map((move) => makeSan(position, move));
}
