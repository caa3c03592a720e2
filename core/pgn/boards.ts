import type { Position } from 'chessops/chess';
import { isDrop, type Color, type Move } from 'chessops/types';
import { kingCastlesTo, rookCastlesTo } from 'chessops/util';
import { PAWN, boardOf, colorOf, fileOf, forward, kindOf, kindOfRole, manOf, type Board } from '../chess/board';
import { positionAfter, type Game, type MoveNode } from './game';

/** The board after every move of a game. It only moves bytes, which is many times quicker than chessops' positions. */

/** Most games share their start, and reading a board from chessops takes as long as playing dozens of moves here. */
const START_BOARDS = new WeakMap<Position, Board>();

/** The board at a game's start. Games share it through a cache, so the caller must not change it. */
export function startBoardOf({ initial }: Game): Board {
  const board = START_BOARDS.get(initial) ?? boardOf(initial);
  START_BOARDS.set(initial, board);
  return board;
}

/**
 * Plays a move on the board, and returns whether it captures. The move must be legal, with castling given as the king's
 * move onto its rook.
 */
function playOn(board: Board, move: Move, color: Color): boolean {
  if (isDrop(move)) {
    board[move.to] = manOf(color, kindOfRole(move.role));
    return false;
  }
  const { from, to, promotion } = move;
  const [man, target] = [board[from], board[to]];
  board[from] = board[to] = 0;
  if (target !== 0 && colorOf(target) === color) {
    const wing = to > from ? 'h' : 'a';
    board[kingCastlesTo(color, wing)] = man;
    board[rookCastlesTo(color, wing)] = target;
    return false;
  }
  const isEnPassant = kindOf(man) === PAWN && target === 0 && fileOf(from) !== fileOf(to);
  if (isEnPassant) board[to - forward(color)] = 0;
  board[to] = promotion ? manOf(color, kindOfRole(promotion)) : man;
  return target !== 0 || isEnPassant;
}

/**
 * Calls `visit` with the board after each move of a game, though not in the order of the text. The board is reused, so
 * `visit` must not keep it. If `visit` returns false, the moves that continue from that one are skipped.
 */
export function forEachBoard(game: Game, visit: (board: Board, node: MoveNode) => boolean): void {
  if (game.children.length === 0) return;
  const explodes = game.initial.rules === 'atomic';
  const start = startBoardOf(game);
  const waiting = game.children.map((node) => ({ node, board: start.slice() as Board }));
  for (let line = waiting.pop(); line; line = waiting.pop()) {
    const { board } = line;
    for (let node: MoveNode | undefined = line.node; node; node = node.children[0]) {
      const captures = node.move !== undefined && playOn(board, node.move, node.color);
      if (captures && explodes) board.set(boardOf(positionAfter(game, node)));
      if (!visit(board, node)) break;
      const { children } = node;
      for (let index = 1; index < children.length; index++)
        waiting.push({ node: children[index], board: board.slice() });
    }
  }
}
