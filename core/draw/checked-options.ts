import type { Arrow } from '../chess/board';
import {
  ARROW_WANTED,
  PIXELS_WANTED,
  SQUARE_WANTED,
  itemsOf,
  parseArrow,
  parseMark,
  parseSize,
  splitMarks,
} from '../fen/drawing';
import { checkedChoice } from '../rules/checked-options';
import { tokenAt } from '../text/spans';
import { quote } from '../text/wording';
import { BOARD } from './geometry';
import { BOARD_COLORS, DEFAULT_STYLE, ORIENTATIONS, type Picture, type Style } from './picture';

/** Checks a user's options for an image. Each function throws an Error that names the valid values. */

/** Messages put `prefix` before an option's name, such as the `--` of a flag. */
export function checkedStyle(options: { [Name in keyof Style]?: unknown }, prefix = ''): Style {
  return {
    orientation: checkedChoice(`${prefix}orientation`, options.orientation ?? DEFAULT_STYLE.orientation, ORIENTATIONS),
    colors: checkedChoice(`${prefix}colors`, options.colors ?? DEFAULT_STYLE.colors, BOARD_COLORS),
    coordinates: options.coordinates !== false,
    figurines: options.figurines === true,
  };
}

function checkedShapes(value: unknown, parse: (item: string) => Arrow | undefined, wanted: string): Arrow[] {
  return itemsOf(tokenAt(0, String(value ?? ''))).map(({ text }) => {
    const shape = parse(text);
    if (!shape) throw new Error(`${quote(text)} is ${wanted}`);
    return shape;
  });
}

/** Arrows and squares are written as in a fence. */
export function checkedExtras(options: Partial<Record<'arrows' | 'squares' | 'caption' | 'size', unknown>>): {
  extras: Partial<Picture>;
  size: number;
} {
  const size = parseSize(String(options.size ?? BOARD));
  if (size?.unit !== 'px') throw new Error(`the size is ${PIXELS_WANTED}, not ${quote(String(options.size))}`);
  const shapes = [
    ...checkedShapes(options.arrows, parseArrow, ARROW_WANTED),
    ...checkedShapes(options.squares, parseMark, SQUARE_WANTED),
  ];
  return { extras: { ...splitMarks(shapes), caption: String(options.caption ?? '') }, size: size.value };
}
