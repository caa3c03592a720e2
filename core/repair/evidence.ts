import { attacks } from 'chessops/attacks';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { PAWN, changedSquares, colorOf, forward, kindOf, rankOf, roleOf, type Board, type Man } from '../chess/board';
import { positionOf } from '../fen/position';
import type { FenRecord } from '../fen/record';
import { playAsFarAsLegal } from '../pgn/moves';

/** What the document knows about a record, beside its own text. */
export interface Evidence {
  /** The positions that are written next to the record, or that its game has reached at that place. */
  neighbours: readonly Neighbour[];
  /** The moves that are played from the record's position, as they are written. */
  moves: readonly string[];
}

export interface Neighbour {
  board: Board;
  turn: Color | undefined;
}

/** The highest cost of a board that differs from a neighbouring position by more than one move. */
const UNRELATED = 18;
/**
 * A board that is more than one move from a neighbour may still be a few moves away. It costs this much, plus
 * `EACH_OTHER_SQUARE` for each square that differs.
 */
const FEW_MOVES_AWAY = 7;
const EACH_OTHER_SQUARE = 1;
/** One slip can make this many squares wrong, because it can shift a whole rank. */
const SQUARES_OF_A_SLIP = 8;
/** The cost of having the same side to move as a neighbour that is one move away. */
const TURN_UNCHANGED = 4;
const EACH_UNPLAYABLE_MOVE = 3;
const MOST_MOVES = 40;

function reaches(man: Man, from: Square, to: Square): boolean {
  const piece = { color: colorOf(man), role: roleOf(man) };
  const isPush = kindOf(man) === PAWN && [1, 2].includes((to - from) / forward(piece.color));
  return isPush || attacks(piece, from, SquareSet.empty()).has(to);
}

/** Whether one move can turn one board into the other, given the squares on which they differ. */
function isOneMove(before: Board, after: Board, changed: readonly Square[]): boolean {
  const left = changed.filter((square) => after[square] === 0);
  const entered = changed.filter((square) => after[square] !== 0);
  const arrives = (from: Square, to: Square): boolean => {
    const promotes =
      kindOf(before[from]) === PAWN && rankOf(to) % 7 === 0 && colorOf(after[to]) === colorOf(before[from]);
    return before[from] === after[to] || promotes;
  };
  // Castling moves two men, and a capture en passant empties a second square.
  const isOnOneRank = changed.every((square) => rankOf(square) === rankOf(changed[0]));
  if (entered.length === 2) return isOnOneRank && entered.every((to) => left.some((from) => arrives(from, to)));
  const isEnPassant = left.length === 2 && left.every((square) => kindOf(before[square]) === PAWN);
  if (entered.length !== 1 || (left.length !== 1 && !isEnPassant)) return false;
  return left.some((from) => arrives(from, entered[0]) && reaches(before[from], from, entered[0]));
}

const MOST_SQUARES_OF_A_MOVE = 4;

function isMoveApart(a: Board, b: Board): boolean {
  const changed = changedSquares(a, b);
  return changed.length <= MOST_SQUARES_OF_A_MOVE && (isOneMove(a, b, changed) || isOneMove(b, a, changed));
}

function distance(a: Board, b: Board): number {
  let count = 0;
  for (let square = 0; square < 64; square++) if (a[square] !== b[square]) count++;
  return count;
}

/** The neighbours that are near enough to a damaged board to say anything about it. */
export const relatedTo = (board: Board, neighbours: readonly Neighbour[]): Neighbour[] =>
  neighbours.filter(
    (neighbour) =>
      distance(board, neighbour.board) < (UNRELATED - FEW_MOVES_AWAY) / EACH_OTHER_SQUARE + SQUARES_OF_A_SLIP,
  );

export function costAmong(neighbours: readonly Neighbour[], board: Board): number {
  let cost = 0;
  for (const neighbour of neighbours) {
    const squares = distance(board, neighbour.board);
    if (squares === 0 || (squares <= MOST_SQUARES_OF_A_MOVE && isMoveApart(board, neighbour.board))) continue;
    cost += Math.min(FEW_MOVES_AWAY + squares * EACH_OTHER_SQUARE, UNRELATED);
  }
  return cost;
}

/** The costs that need more than the board: an unchanged side to move, and written moves that cannot be played. */
export function costOfRecord({ neighbours, moves }: Evidence, record: FenRecord): number {
  const { placement, turn } = record.fen;
  const keepsTurn = neighbours.some(
    (other) => turn && other.turn === turn && isMoveApart(placement.board, other.board),
  );
  const first = moves.slice(0, MOST_MOVES);
  const position = first.length > 0 ? positionOf(record) : undefined;
  const unplayable = first.length - (position ? playAsFarAsLegal(position, first) : 0);
  return (keepsTurn ? TURN_UNCHANGED : 0) + EACH_UNPLAYABLE_MOVE * unplayable;
}
