import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { KING_STEPS, KNIGHT_STEPS, isAttacked } from '../chess/attacks';
import { BISHOP, KING, KNIGHT, QUEEN, ROOK, fileOf, kindOf, rankOf } from '../chess/board';
import { armyOf, type Army } from '../chess/census';
import type { Situation } from './situation';

/**
 * Most positions have a past for a simple reason: a piece can step back, and then nobody is in check. This test tries
 * that on the position's own board and census, which it restores, and so copies nothing.
 */

const isStraight = (from: Square, to: Square): boolean => fileOf(from) === fileOf(to) || rankOf(from) === rankOf(to);

/** The squares that are one step away from a piece, indexed by its kind and then by its square. */
const SHORTEST_STEPS: Square[][][] = [];
SHORTEST_STEPS[KNIGHT] = KNIGHT_STEPS;
SHORTEST_STEPS[BISHOP] = KING_STEPS.map((steps, to) => steps.filter((from) => !isStraight(from, to)));
SHORTEST_STEPS[ROOK] = KING_STEPS.map((steps, to) => steps.filter((from) => isStraight(from, to)));
SHORTEST_STEPS[QUEEN] = SHORTEST_STEPS[KING] = KING_STEPS;

/** A side with only king, pawns and unmoved rooks may have no last move. */
export const mayLackLastMove = ({ pieces }: Army, unmoved: readonly Square[]): boolean =>
  pieces.length <= Math.max(unmoved.length, 1);

function shift({ board }: Situation, army: Army, index: number, square: Square): void {
  const left = army.pieces[index];
  board[square] = board[left];
  board[left] = 0;
  army.pieces[index] = square;
  if (army.king === left) army.king = square;
}

function canStepBack(now: Situation, color: Color, checker: Square | undefined, needsEarlierStep: boolean): boolean {
  const { board, census, unmoved } = now;
  const enemy = opposite(color);
  const own = armyOf(census, color);
  const other = armyOf(census, enemy);
  for (let index = 0; index < own.pieces.length; index++) {
    const to = own.pieces[index];
    if (to !== (checker ?? to) || (unmoved.length > 0 && unmoved.includes(to))) continue;
    for (const from of SHORTEST_STEPS[kindOf(board[to])][to]) {
      if (board[from] !== 0) continue;
      shift(now, own, index, from);
      const fits =
        !isAttacked(board, other.king, color, own.pieces) &&
        !isAttacked(board, own.king, enemy, other.pieces) &&
        (!needsEarlierStep || canStepBack(now, enemy, undefined, false));
      shift(now, own, index, to);
      if (fits) return true;
    }
  }
  return false;
}

/** A quick test that is true only if `hasPast` would find a past by searching. False proves nothing. */
export function hasQuietPast(now: Situation): boolean {
  const { census, turn, checkers, skipped, unmoved } = now;
  return (
    skipped === undefined &&
    canStepBack(now, opposite(turn), checkers[0], mayLackLastMove(armyOf(census, turn), unmoved))
  );
}
