import { castlingSide, type Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { ROLES, type Move } from 'chessops/types';
import { kingCastlesTo, makeUci } from 'chessops/util';
import { fileOf } from '../chess/board';
import { SLIP_COST, undoings } from '../text/slips';
import { wholeOf } from '../text/spans';
import { UCI, play, playAsFarAsLegal, readMove, readSan } from './moves';
import { plainMove } from './notation';
import { legalMovesTo, whyNot, type Refusal } from './why-not';

/** The legal moves that a failed one may have been meant as. */
export interface MeantMove {
  san: string;
  uci: string;
  /** The position after it. */
  after: Position;
}

/** How many later moves can show what a failed one was meant to be. */
export const MOST_FOLLOWING = 60;

const MOVE_KEYS = 'abcdefgh12345678KQRBNO-';
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const LONGEST_MOVE = 8;
const MOST_OFFERED = 5;
/** What `whyNot` proposes shares its square or its letters with the text, but is not always one key from it. */
const SIMILAR = 3;
/** A move that resembles nothing in the text is offered only for a game that then goes this many plies further. */
const LEAST_GAIN = 3;

/** The moves that are one slip from the text or similar to it, with the cost of getting there. */
function resembling(position: Position, text: string, { kind, candidates }: Refusal): Map<string, number> {
  const costs = new Map(candidates.map((san) => [san, SIMILAR]));
  const typed = plainMove(text);
  if (kind === 'ambiguous' || typed.length > LONGEST_MOVE) return costs;
  const read = (meant: string): Move | undefined => (UCI.test(meant) ? readMove : readSan)(position, meant);
  const isLegal = (meant: string): boolean => read(meant) !== undefined;
  for (const { start, end, text: keys, meant, cost } of undoings(typed, wholeOf(typed), () => MOVE_KEYS, isLegal)) {
    // The full stop of "Nf." says nothing about a rank.
    if (end > start && !LETTER_OR_DIGIT.test(typed.slice(start, end)) && LETTER_OR_DIGIT.test(keys)) continue;
    const move = read(meant);
    const san = move && makeSan(position, move);
    if (san) costs.set(san, Math.min(costs.get(san) ?? Infinity, cost));
  }
  return costs;
}

/** Engines write the usual castling as the king's two steps. */
function uciOf(position: Position, move: Move): string {
  const wing = castlingSide(position, move);
  const isUsual = wing && 'from' in move && fileOf(move.from) === 4 && fileOf(move.to) % 7 === 0;
  return makeUci(isUsual ? { from: move.from, to: kingCastlesTo(position.turn, wing) } : move);
}

export const legalSans = (position: Position): string[] =>
  [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => legalMovesTo(position, [from], to)),
  );

/** The likeliest first: by how many of the `following` moves can then be played, and then by the slip. */
export function meantMoves(position: Position, text: string, following: readonly string[]): MeantMove[] {
  const refusal = whyNot(position, text);
  const tried = (san: string, cost: number): MeantMove & { cost: number; plies: number } => {
    const after = position.clone();
    const move = readSan(position, san);
    play(after, move);
    return {
      san,
      uci: move ? uciOf(position, move) : san,
      after,
      cost,
      plies: playAsFarAsLegal(after.clone(), following),
    };
  };
  const costs = resembling(position, text, refusal);
  const moves = [...costs].map(([san, cost]) => tried(san, cost));
  const pliesToBeat = Math.max(0, ...moves.map(({ plies }) => plies)) + LEAST_GAIN;
  if (refusal.kind === 'illegal' && pliesToBeat <= following.length) {
    const others = legalSans(position).map((san) => tried(san, SLIP_COST.wrongKey));
    moves.push(...others.filter(({ plies }) => plies >= pliesToBeat));
  }
  return moves.sort((a, b) => b.plies - a.plies || a.cost - b.cost).slice(0, MOST_OFFERED);
}

/** In a variant, any move that wins. */
export const isWon = (position: Position): boolean =>
  position.isCheckmate() || position.variantOutcome()?.winner !== undefined;

/** In SAN. Drops count too. */
export function matingMoves(position: Position): string[] {
  const drops = [...position.dropDests()].flatMap((to) => ROLES.map((role) => ({ role, to })));
  const sans = [
    ...legalSans(position),
    ...drops.filter((drop) => position.isLegal(drop)).map((drop) => makeSan(position, drop)),
  ];
  return sans.filter((san) => {
    const after = position.clone();
    play(after, readSan(position, san));
    return isWon(after);
  });
}
