import type { Color, Square } from 'chessops/types';
import type { Arrow } from '../chess/board';
import { INK_COLORS } from './colors';
import { placeOf } from './layout';

/** The pieces are drawn for squares of this size. */
export const SQUARE = 45;
export const BOARD = 8 * SQUARE;

export const rounded = (value: number): number => Math.round(value * 100) / 100;

export function cornerOf(square: Square, bottom: Color): [x: number, y: number] {
  const { column, row } = placeOf(square, bottom);
  return [column * SQUARE, row * SQUARE];
}

/** The two circles are drawn in opposite directions, which makes the inner one a hole. */
const RING = 'M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0M-18 0a18 18 0 1 1 36 0a18 18 0 1 1-36 0';

/** The attributes of an arrow's or a ring's path, on a board of `BOARD` units. */
export function arrowShape(
  { from, to, ink = 'green' }: Arrow,
  bottom: Color,
): { d: string; transform: string; fill: string } {
  const [[x, y], [toX, toY]] = [cornerOf(from, bottom), cornerOf(to, bottom)];
  const length = rounded(Math.hypot(toX - x, toY - y));
  const angle = rounded((Math.atan2(toY - y, toX - x) * 180) / Math.PI);
  return {
    d: length === 0 ? RING : `M9-4H${rounded(length - 20)}v-8l20 12-20 12v-8H9z`,
    transform: `translate(${x + SQUARE / 2} ${y + SQUARE / 2})rotate(${angle})`,
    fill: INK_COLORS[ink],
  };
}
