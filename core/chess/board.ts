import type { Position } from 'chessops/chess';
import type { Color, Role, Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { capitalised, list } from '../text/wording';

/** A piece or a pawn: its kind, plus BLACK for Black's. 0 is an empty square. Messages call both "piece". */
export type Man = number;
/** 64 men, a1 first. A byte array is several times cheaper to fill from text than chessops' bitboards. */
export type Board = Uint8Array;

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const BLACK = 8;

export const COLORS: readonly Color[] = ['white', 'black'];
export const FILES = 'abcdefgh';
export const START_PLACEMENT = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
export const START_FEN = `${START_PLACEMENT} w KQkq - 0 1`;
export const EMPTY_PLACEMENT = '8/8/8/8/8/8/8/8';
export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);

const ROLES: readonly Role[] = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];
const LETTERS = '.PNBRQK..pnbrqk';

export const manOf = (color: Color, kind: number): Man => (color === 'white' ? kind : kind | BLACK);
export const kindOf = (man: Man): number => man & 7;
export const colorOf = (man: Man): Color => (man & BLACK ? 'black' : 'white');
export const roleOf = (man: Man): Role => ROLES[kindOf(man) - 1];
export const kindOfRole = (role: Role): number => ROLES.indexOf(role) + 1;
export const letterOf = (man: Man): string => LETTERS[man];
export const manOfLetter = (letter: string): Man => (letter.length === 1 ? Math.max(LETTERS.indexOf(letter), 0) : 0);

export const fileOf = (square: Square): number => square & 7;
export const rankOf = (square: Square): number => square >> 3;
export const isLight = (square: Square): boolean => ((square ^ (square >> 3)) & 1) === 1;
/** Mirrors the ranks for Black, so that code can be written for White alone: a1 becomes a8. */
export const seenBy = (color: Color, square: Square): Square => (color === 'white' ? square : square ^ 56);
export const forward = (color: Color): number => (color === 'white' ? 8 : -8);

export const sideName = (color: Color): string => capitalised(color);
export const manName = (man: Man): string => `${colorOf(man)} ${roleOf(man)}`;
export const squareList = (squares: readonly Square[], conjunction?: string): string =>
  list(squares.map(makeSquare), conjunction);
/** "the rook on e2" */
export const manOn = (board: Board, square: Square): string => `the ${roleOf(board[square])} on ${makeSquare(square)}`;

export const squaresOf = (board: Board, man: Man): Square[] => SQUARES.filter((square) => board[square] === man);

export const changedSquares = (a: Board, b: Board): Square[] => SQUARES.filter((square) => a[square] !== b[square]);

/** The four colours of Lichess's arrows. PGN comments name them by their initials. */
export const INKS = ['green', 'red', 'blue', 'yellow'] as const;
export type Ink = (typeof INKS)[number];

/** An arrow from a square to itself is drawn as a ring. An arrow without an ink is green. */
export interface Arrow {
  from: Square;
  to: Square;
  ink?: Ink;
}

export function boardOf(position: Position): Board {
  const board = new Uint8Array(64);
  for (const [square, { color, role }] of position.board) board[square] = manOf(color, kindOfRole(role));
  return board;
}
