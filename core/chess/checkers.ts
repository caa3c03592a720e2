import type { Color, Rules, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { areAdjacent, attackers, isAttacked } from './attacks';
import type { Board } from './board';
import { armyOf, type Census } from './census';

/** The men that give check to `color`, by a variant's rules. */
export function checkersOf(board: Board, census: Census, color: Color, rules: Rules): Square[] {
  const { king, kings } = armyOf(census, color);
  if (kings !== 1 || rules === 'antichess') return [];
  if (rules === 'atomic') {
    // Taking a king that touches one's own would blow up both.
    const enemyKing = armyOf(census, opposite(color)).king;
    if (enemyKing < 0 || areAdjacent(king, enemyKing)) return [];
  }
  const enemy = opposite(color);
  return isAttacked(board, king, enemy, armyOf(census, enemy).pieces) ? attackers(board, king, enemy) : [];
}
