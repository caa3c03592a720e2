import type { Color, Square } from 'chessops/types';
import { KING, PAWN, colorOf, manOf, type Man } from '../chess/board';

/** The square drawn in a column and a row, counted from the top left. */
export const squareAt = (column: number, row: number, bottom: Color): Square =>
  (row * 8 + column) ^ (bottom === 'white' ? 56 : 7);

export function placeOf(square: Square, bottom: Color): { column: number; row: number } {
  const index = square ^ (bottom === 'white' ? 56 : 7);
  return { column: index & 7, row: index >> 3 };
}

/** Counts each kind of piece in a side's Crazyhouse pocket, pawns first. */
export function handOf(pocket: readonly Man[], color: Color): { man: Man; count: number }[] {
  const own = pocket.filter((man) => colorOf(man) === color);
  return Array.from({ length: KING }, (_, index) => manOf(color, PAWN + index))
    .map((man) => ({ man, count: own.filter((held) => held === man).length }))
    .filter(({ count }) => count > 0);
}
