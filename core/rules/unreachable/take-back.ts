import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { attackers } from '../../chess/attacks';
import { KING, ROOK, forward, kindOf, manOf, type Board } from '../../chess/board';
import { surplus, takeCensus, type Army } from '../../chess/census';
import type { Situation } from './situation';
import { isQuiet, type Unmove } from './unmoves';

/** Most unmoves of a position with a check fail, so they are tried here before a board is made for them. */
const trial: Board = new Uint8Array(64);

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

/** The position before a move; undefined if the move was illegal there, or the men are too many. */
export function takeBack(now: Situation, unmove: Unmove): Situation | undefined {
  const mover = opposite(now.turn);
  trial.set(now.board);
  undo(trial, unmove, mover);
  if (attackers(trial, now.census[now.turn].king, mover).length > 0) return undefined;
  if (unmove.rook && castlesThroughCheck(trial, unmove, now.turn)) return undefined;
  const census = isQuiet(unmove) && kindOf(unmove.man) !== KING ? now.census : takeCensus(trial);
  if (!isPossibleArmy(census.white) || !isPossibleArmy(census.black)) return undefined;
  return {
    board: trial.slice(),
    census,
    turn: mover,
    unmoved: unmove.rook ? [...now.unmoved, unmove.from, unmove.rook.from] : now.unmoved,
    skipped: unmove.isEnPassant ? unmove.to : undefined,
    clock: Math.max(now.clock - 1, 0),
    shuffled: now.shuffled,
  };
}
