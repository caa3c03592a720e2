import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { SLIP_COST, undoings } from '../text/slips';
import { wholeOf } from '../text/spans';
import { play, playAsFarAsLegal, readSan } from './moves';
import { plainMove } from './notation';
import { legalMovesTo, whyNot, type Refusal } from './why-not';

/** The legal moves that a failed one may have been meant as. */
export interface MeantMove {
  san: string;
  /** The position after it. */
  after: Position;
}

const MOVE_KEYS = 'abcdefgh12345678KQRBNO-';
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
  const isLegal = (meant: string): boolean => readSan(position, meant) !== undefined;
  for (const { meant, cost } of undoings(typed, wholeOf(typed), () => MOVE_KEYS, isLegal)) {
    const move = readSan(position, meant);
    const san = move && makeSan(position, move);
    if (san) costs.set(san, Math.min(costs.get(san) ?? Infinity, cost));
  }
  return costs;
}

const legalMoves = (position: Position): string[] =>
  [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => legalMovesTo(position, [from], to)),
  );

/** The likeliest first: by how many of the `following` moves can then be played, and then by the slip. */
export function meantMoves(position: Position, text: string, following: readonly string[]): MeantMove[] {
  const refusal = whyNot(position, text);
  const tried = (san: string, cost: number): MeantMove & { cost: number; plies: number } => {
    const after = position.clone();
    play(after, readSan(position, san));
    return { san, after, cost, plies: playAsFarAsLegal(after.clone(), following) };
  };
  const costs = resembling(position, text, refusal);
  const moves = [...costs].map(([san, cost]) => tried(san, cost));
  const pliesToBeat = Math.max(0, ...moves.map(({ plies }) => plies)) + LEAST_GAIN;
  if (refusal.kind === 'illegal' && pliesToBeat <= following.length) {
    const others = legalMoves(position).map((san) => tried(san, SLIP_COST.wrongKey));
    moves.push(...others.filter(({ plies }) => plies >= pliesToBeat));
  }
  return moves.sort((a, b) => b.plies - a.plies || a.cost - b.cost).slice(0, MOST_OFFERED);
}
