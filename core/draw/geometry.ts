import type { Color, Square } from 'chessops/types';
import type { Arrow } from '../chess/board';
import { placeOf } from './layout';

/** The pieces are drawn for squares of this size. */
export const SQUARE = 45;
export const BOARD = 8 * SQUARE;

export const rounded = (value: number): number => Math.round(value * 100) / 100;

export function cornerOf(square: Square, bottom: Color): [x: number, y: number] {
  const { column, row } = placeOf(square, bottom);
  return [column * SQUARE, row * SQUARE];
}

/** An arrow's outline and its place, on a board of `BOARD` units. */
export function arrowShape({ from, to }: Arrow, bottom: Color): { d: string; transform: string } {
  const [[x, y], [toX, toY]] = [cornerOf(from, bottom), cornerOf(to, bottom)];
  const length = rounded(Math.hypot(toX - x, toY - y));
  const angle = rounded((Math.atan2(toY - y, toX - x) * 180) / Math.PI);
  return {
    d: length === 0 ? '' : `M9-4H${rounded(length - 20)}v-8l20 12-20 12v-8H9z`,
    transform: `translate(${x + SQUARE / 2} ${y + SQUARE / 2})rotate(${angle})`,
  };
}
