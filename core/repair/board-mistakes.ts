import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import {
  COLORS,
  KING,
  PAWN,
  QUEEN,
  SQUARES,
  colorOf,
  kindOf,
  manName,
  manOf,
  manOfLetter,
  manOn,
  rankOf,
  seenBy,
  type Board,
  type Man,
} from '../chess/board';
import { isWhole } from '../fen/types';
import { groupOf } from '../rules/rule';
import { SLIP_COST } from '../text/slips';
import { isGrammar, type Guess, type RepairTarget } from './guess';

/** Guesses about a board that parses, but is not the one that was meant. */

const COST = {
  /** The writer has misunderstood the layout: the ranks are reversed, or king and queen are swapped. */
  habit: 0,
  notPromoted: 1,
  /** A piece was moved, and left on its old square as well. */
  leftBehind: 4,
  kingForgotten: 3,
};

/** Other pieces are tried on a problem's squares only if it names at most this many. */
const MOST_SQUARES_TO_RECAST = 3;
const MEN = [...'PNBRQKpnbrqk'].map(manOfLetter);

/** A guess that has a board but no edits. Edits are worked out later, only for the few guesses that are tried. */
const onBoard = (board: Board, cost: number, title: string, cause?: string): Guess => ({ board, cost, title, cause });

const putting = (board: Board, square: Square, man: Man, cost: number): Guess =>
  onBoard(board.with(square, man), cost, `Put a ${manName(man)} on ${makeSquare(square)}`);

function habits(board: Board): Guess[] {
  const reversed = board.map((_, square) => board[square ^ 56]);
  const royals = board.slice();
  for (const color of COLORS) {
    const [d, e] = [seenBy(color, 3), seenBy(color, 4)];
    if (board[d] === manOf(color, KING) && board[e] === manOf(color, QUEEN))
      [royals[d], royals[e]] = [board[e], board[d]];
  }
  return [
    onBoard(reversed, COST.habit, 'Reverse the ranks', 'the ranks are reversed: rank 8 comes first'),
    onBoard(royals, COST.habit, 'Swap king and queen', 'king and queen are swapped: the queen starts on the d-file'),
  ].filter((guess) => guess.board?.some((man, square) => man !== board[square]));
}

function forgottenKing(board: Board): Guess[] {
  const lacking = COLORS.map((color) => manOf(color, KING)).filter((king) => !board.includes(king));
  if (lacking.length !== 1) return [];
  const costOn = (square: Square): number => (board[square] ? SLIP_COST.wrongKey : COST.kingForgotten);
  return SQUARES.map((square) => putting(board, square, lacking[0], costOn(square)));
}

function onSquare(board: Board, square: Square, mayRecast: boolean): Guess[] {
  const man = board[square];
  const removal = onBoard(board.with(square, 0), COST.leftBehind, `Remove ${manOn(board, square)}`);
  const hasArrived = kindOf(man) === PAWN && rankOf(seenBy(colorOf(man), square)) === 7;
  const queen = manOf(colorOf(man), QUEEN);
  const promotion = hasArrived
    ? [onBoard(board.with(square, queen), COST.notPromoted, `Promote ${manOn(board, square)} to a queen`)]
    : [];
  const others = mayRecast ? MEN.filter((other) => colorOf(other) === colorOf(man) && other !== man) : [];
  return [...promotion, removal, ...others.map((other) => putting(board, square, other, SLIP_COST.wrongKey))];
}

export function boardMistakes({ record: { fen }, problem }: RepairTarget): Guess[] {
  const group = groupOf(problem.rule);
  if (isGrammar(problem) || !isWhole(fen.placement) || (group !== 'placement' && group !== 'castling')) return [];
  const { board } = fen.placement;
  if (group === 'castling') return habits(board);
  if (!problem.squares) return forgottenKing(board);
  const squares = problem.squares.filter((square) => board[square] !== 0);
  return squares.flatMap((square) => onSquare(board, square, squares.length <= MOST_SQUARES_TO_RECAST));
}
