import type { Color, Square } from 'chessops/types';
import type { Arrow, Board, Man } from '../chess/board';
import type { FenRecord } from '../fen/record';
import { menInHand } from '../fen/variant-extras';

/** What to draw. */
export interface Picture {
  board: Board;
  turn?: Color;
  /** The squares that are being explained. */
  marks?: readonly Square[];
  /** The squares that a problem names. */
  problemSquares?: readonly Square[];
  arrows?: readonly Arrow[];
  /** Crazyhouse: the men in hand, of both colours. */
  pocket?: readonly Man[];
  caption?: string;
}

export const ORIENTATIONS = ['white', 'black', 'side-to-move'] as const;
export const BOARD_COLORS = ['brown', 'blue', 'green', 'grey'] as const;

/** How to draw it: the `fen.board` settings. */
export interface Style {
  orientation: (typeof ORIENTATIONS)[number];
  coordinates: boolean;
  colors: (typeof BOARD_COLORS)[number];
  /** The moves beside a board have figurines in place of their letters. */
  figurines: boolean;
  /** Only on a page in another language than English: its words for whose move it is. */
  toMove?: Record<Color, string>;
}

export const DEFAULT_STYLE: Style = { orientation: 'white', coordinates: true, colors: 'brown', figurines: false };

export const bottomSide = ({ orientation }: Style, turn: Color | undefined): Color =>
  orientation === 'side-to-move' ? (turn ?? 'white') : orientation;

/** Reads unchecked settings. An invalid value falls back to the default. */
export function readStyle(settings: unknown): Style {
  const { orientation, coordinates, colors, figurines } = (settings ?? {}) as Record<string, unknown>;
  return {
    orientation: ORIENTATIONS.find((known) => known === orientation) ?? DEFAULT_STYLE.orientation,
    coordinates: coordinates !== false,
    colors: BOARD_COLORS.find((known) => known === colors) ?? DEFAULT_STYLE.colors,
    figurines: figurines === true,
  };
}

export const pictureOf = ({ fen, variant }: FenRecord): Picture => ({
  board: fen.placement.board,
  turn: fen.turn,
  pocket: variant?.rules === 'crazyhouse' ? menInHand(fen) : undefined,
});
