import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { attackers } from '../chess/attacks';
import { KING, ROOK, fileOf, forward, kindOf, manOf, rankOf, type Board } from '../chess/board';
import { surplus, takeCensus, type Army, type Census } from '../chess/census';
import { checkersOf } from '../chess/checkers';
import type { Situation } from './situation';
import { isQuiet, type Unmove } from './unmoves';

/** A board for each depth, used again and again: making a typed array costs more than the rest of an unmove. */
const boards: Board[] = [];

function isBetween(square: Square, one: Square, other: Square): boolean {
  const isInLine =
    (fileOf(square) - fileOf(one)) * (rankOf(other) - rankOf(one)) ===
    (rankOf(square) - rankOf(one)) * (fileOf(other) - fileOf(one));
  return isInLine && (square - one) * (square - other) < 0;
}

const isPossibleArmy = (army: Army): boolean => army.pawns.length + surplus(army) <= 8;

function undo(board: Board, { man, from, to, captured, isEnPassant, rook }: Unmove, mover: Color): void {
  board[to] = 0;
  board[isEnPassant ? to - forward(mover) : to] = captured;
  if (rook) {
    board[rook.to] = 0;
    board[rook.from] = manOf(mover, ROOK);
  }
  board[from] = man;
}

function castlesThroughCheck(board: Board, { from, to }: Unmove, enemy: Color): boolean {
  for (let square = from; square !== to; square += Math.sign(to - from)) {
    if (attackers(board, square, enemy).length > 0) return true;
  }
  return false;
}

/** Whether a check would remain with the move taken back. It quickly rules out most unmoves after a check. */
function leavesCheck({ checkers }: Situation, { from, to, isEnPassant, rook }: Unmove, king: Square): boolean {
  if (isEnPassant || rook) return false;
  for (const checker of checkers) if (checker !== to && !isBetween(from, checker, king)) return true;
  return false;
}

function armyBeforeQuietMove(army: Army, { man, from, to }: Unmove): Army {
  const pieces = army.pieces.slice();
  pieces[pieces.indexOf(to)] = from;
  return { ...army, pieces, king: kindOf(man) === KING ? from : army.king };
}

const censusBeforeQuietMove = ({ census: { white, black }, turn }: Situation, unmove: Unmove): Census =>
  turn === 'black'
    ? { white: armyBeforeQuietMove(white, unmove), black }
    : { white, black: armyBeforeQuietMove(black, unmove) };

/**
 * The position before a move. The result is undefined if the move was illegal there, as when the other king already
 * stood in check, or if a side had more pieces than promotions allow. The result's board is overwritten when another
 * move is taken back from a position of the same depth.
 */
export function takeBack(now: Situation, unmove: Unmove): Situation | undefined {
  const mover = opposite(now.turn);
  const { king } = mover === 'white' ? now.census.black : now.census.white;
  if (leavesCheck(now, unmove, king)) return undefined;
  const board = (boards[now.depth] ??= new Uint8Array(64));
  board.set(now.board);
  undo(board, unmove, mover);
  if (attackers(board, king, mover).length > 0) return undefined;
  if (unmove.rook && castlesThroughCheck(board, unmove, now.turn)) return undefined;
  const census = isQuiet(unmove) ? censusBeforeQuietMove(now, unmove) : takeCensus(board);
  if (!isQuiet(unmove) && !(isPossibleArmy(census.white) && isPossibleArmy(census.black))) return undefined;
  return {
    board,
    census,
    turn: mover,
    checkers: checkersOf(board, census, mover, 'chess'),
    unmoved: unmove.rook ? [...now.unmoved, unmove.from, unmove.rook.from] : now.unmoved,
    skipped: unmove.isEnPassant ? unmove.to : undefined,
    clock: Math.max(now.clock - 1, 0),
    mayBeChess960: now.mayBeChess960,
    depth: now.depth + 1,
  };
}
