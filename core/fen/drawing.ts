import type { Color, Square } from 'chessops/types';
import { makeSquare, parseSquare } from 'chessops/util';
import { COLORS, INKS, type Arrow, type Ink } from '../chess/board';
import { tokenAt, type Token } from '../text/spans';
import type { FenceKey } from './fence-body';
import { valueIn, type Section } from './sections';

/** What a fence's keys say about its picture. */
export interface Drawing {
  orientation?: Color;
  arrows: Arrow[];
  /** The squares to fill. A square that names an ink is drawn as a ring instead, and is listed in `arrows`. */
  marks: Square[];
  caption?: string;
  size?: Size;
  ply?: number;
}

export interface Size {
  value: number;
  unit: 'px' | '%';
}

const SIZES = { px: { least: 80, most: 2000 }, '%': { least: 10, most: 100 } };
export const PIXELS_WANTED = `${SIZES.px.least} to ${SIZES.px.most} pixels`;
export const SIZE_WANTED = `${PIXELS_WANTED}, such as 240px, or ${SIZES['%'].least}% to ${SIZES['%'].most}%`;
export const ARROW_WANTED = `no arrow: write two different squares, such as e2->e4 or e2->e4/red`;
export const SQUARE_WANTED = 'no square: write a file from a to h and a rank from 1 to 8, such as e4 or e4/red';

export function parseSize(text: string): Size | undefined {
  const [, digits, percent] = /^(\d{1,4}(?:\.\d+)?) ?(?:px|(%))?$/i.exec(text) ?? [];
  const size: Size = { value: Number(digits), unit: percent ? '%' : 'px' };
  const { least, most } = SIZES[size.unit];
  return least <= size.value && size.value <= most ? size : undefined;
}

/** The items of an `arrows` or `squares` value. */
export const itemsOf = ({ start, text }: Token): Token[] =>
  [...text.matchAll(/[^\s,;[\]](?: ?-> ?|[^\s,;[\]])*/g)].map(({ 0: item, index }) => tokenAt(start + index, item));

const inkNamed = (name: string): Ink | undefined => INKS.find((ink) => [ink, ink[0]].includes(name.toLowerCase()));

/** "e2->e4", "e4/red", "e2e4/r", or Lichess's "Re2e4". */
const SHAPE = /^([GRBY])?([a-h][1-8])(?:(?: ?-> ?|[-→>])?([a-h][1-8]))?(?:\/(\w+))?$/;

/** An arrow, or a square as an arrow to itself. */
export function parseShape(text: string): Arrow | undefined {
  const [, initial, first = '', second, name = initial] = SHAPE.exec(text) ?? [];
  const [from, to] = [parseSquare(first), parseSquare(second ?? first)];
  if (from === undefined || to === undefined || first === second) return undefined;
  if (name === undefined) return { from, to };
  const ink = inkNamed(name);
  return ink && { from, to, ink };
}

export const isRing = ({ from, to }: Arrow): boolean => from === to;

export function parseArrow(text: string): Arrow | undefined {
  const shape = parseShape(text);
  return shape && !isRing(shape) ? shape : undefined;
}

export function parseMark(text: string): Arrow | undefined {
  const shape = parseShape(text);
  return shape && isRing(shape) ? shape : undefined;
}

/** Writes a shape for a fence: "e2->e4/red". Green is left out for an arrow, since that is its default. */
export function writeShape(shape: Arrow): string {
  const { from, to, ink } = shape;
  const squares = isRing(shape) ? makeSquare(from) : `${makeSquare(from)}->${makeSquare(to)}`;
  return ink && (ink !== 'green' || isRing(shape)) ? `${squares}/${ink}` : squares;
}

/** Writes a shape for a PGN comment's `[%cal]` or `[%csl]`: "Ge2e4". */
export const writeCommentShape = (shape: Arrow): string =>
  (shape.ink ?? 'green')[0].toUpperCase() + makeSquare(shape.from) + (isRing(shape) ? '' : makeSquare(shape.to));

/** Separates the squares to fill, which are the squares without an ink, from the arrows and rings. */
export function splitMarks(shapes: readonly Arrow[]): Pick<Drawing, 'arrows' | 'marks'> {
  const isFilled = (shape: Arrow): boolean => isRing(shape) && !shape.ink;
  return { arrows: shapes.filter((shape) => !isFilled(shape)), marks: shapes.filter(isFilled).map(({ from }) => from) };
}

/** A `chessboard` fence's arrows, highlights and frames: "Ae2-e4/g", "Hf8". */
export const parseAnnotation = (item: string): Arrow | undefined =>
  /^[AHCSQ]/.test(item) ? parseShape(item.slice(1)) : undefined;

const PARSERS: Record<string, (item: string) => Arrow | undefined> = {
  arrows: parseArrow,
  squares: parseMark,
  annotations: parseAnnotation,
};

export function drawingOf(section: Section): Drawing {
  const shapes = section.own.flatMap(({ key, value }) =>
    Object.hasOwn(PARSERS, key.text) ? itemsOf(value).flatMap(({ text }) => PARSERS[key.text](text) ?? []) : [],
  );
  const textOf = (key: FenceKey): string => valueIn(section, key)?.text ?? '';
  const usualPly = section.annotatesEnd && shapes.length > 0 ? Infinity : undefined;
  return {
    ...splitMarks(shapes),
    orientation: COLORS.find((color) => color === textOf('orientation').toLowerCase()),
    caption: textOf('caption') || undefined,
    size: parseSize(textOf('size')),
    ply: /^\d+$/.test(textOf('ply')) ? Number(textOf('ply')) : usualPly,
  };
}
