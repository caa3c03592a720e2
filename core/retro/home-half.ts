import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { BISHOP, KING, QUEEN, manOf, seenBy } from '../chess/board';
import { armyOf } from '../chess/census';
import type { Situation } from './situation';

/** Squares of one side's half of the board, a bit each, as that side sees them: a1 or a8 is the lowest bit. */
export type Area = number;

export const BACK_RANK: Area = 0xff;
export const FIRST_TWO_RANKS: Area = 0xffff;
export const FIRST_THREE_RANKS: Area = 0xffffff;
const SECOND_RANK: Area = 0xff00;
const THIRD_RANK: Area = 0xff0000;
const FOURTH_RANK: Area = 0xff << 24;
const NOT_A_FILE: Area = ~0x01010101;
const NOT_H_FILE: Area = ~0x80808080;
export const EVERYWHERE: Area = ~0;
/** The squares of the same colour as the queenside corner. */
export const CORNER_SHADE: Area = 0xaa55aa55 | 0;

export const HOME = { rooks: 0x81, queensBishop: 0x04, queen: 0x08, king: 0x10, kingsBishop: 0x20 } as const;

/** How a man steps. A longer move is a run of such steps over empty squares. */
export type Movement = 'straight' | 'diagonal' | 'any';

/** What has stood in the way in one half of the board throughout the game. */
export interface Half {
  color: Color;
  /**
   * The men that have never moved: pawns at home, kings and rooks with castling rights, and the pieces at home that
   * those shut in. In Chess960 only the pawns count.
   */
  walls: Area;
  /**
   * Home squares of the pawns that are known to have made just one step ahead, left or right. Such a pawn has always
   * stood at one end of its step, so no other man has ever taken that step in either direction. With pawns on g2 and
   * h3, for example, no rook has gone from h2 to h3.
   */
  ahead: Area;
  left: Area;
  right: Area;
  /** The squares that are connected to the middle of the board. */
  open: Record<Movement, Area>;
}

export type Halves = Record<Color, Half>;

/** The same as `open[movement]`, but much quicker: V8 is slow to look up a key that varies. */
export const openTo = ({ open }: Half, movement: Movement): Area =>
  movement === 'any' ? open.any : movement === 'straight' ? open.straight : open.diagonal;

export const lowest = (area: Area): Area => area & -area;
/** The index of the highest bit that is set. */
export const highestBit = (area: Area): number => 31 - Math.clz32(area);

export function sizeOf(area: Area): number {
  let size = 0;
  for (; area !== 0; area &= area - 1) size++;
  return size;
}

export function squareSetOf({ color }: Half, area: Area): SquareSet {
  const seenByWhite = new SquareSet(area, 0);
  return color === 'white' ? seenByWhite : seenByWhite.bswap64();
}

export const squaresIn = (half: Half, area: Area): Square[] => [...squareSetOf(half, area)];

export function stepsFrom({ ahead, left, right }: Half, area: Area, movement: Movement): Area {
  let reached = 0;
  if (movement !== 'diagonal') {
    reached |= ((area & ~ahead) << 8) | ((area >>> 8) & ~ahead);
    reached |= ((area & NOT_H_FILE) << 1) | ((area & NOT_A_FILE) >>> 1);
  }
  if (movement !== 'straight') {
    reached |= ((area & NOT_H_FILE & ~right) << 9) | (((area & NOT_A_FILE) >>> 9) & ~right);
    reached |= ((area & NOT_A_FILE & ~left) << 7) | (((area & NOT_H_FILE) >>> 7) & ~left);
  }
  return reached;
}

/** Every square that a man can walk to from `start`. */
export function flood(half: Half, start: Area, movement: Movement, barred: Area = 0): Area {
  const free = ~(half.walls | barred);
  for (let area = start; ;) {
    const wider = area | (stepsFrom(half, area, movement) & free);
    if (wider === area) return area;
    area = wider;
  }
}

export const floodFromMiddle = (half: Half, movement: Movement, barred: Area = 0): Area =>
  flood(half, FOURTH_RANK, movement, barred);

/** The unmoved men next to an area: they are what closes it. */
export const wallsAround = (half: Half, area: Area, movement: Movement): Area =>
  (stepsFrom({ ...half, ahead: 0, left: 0, right: 0 }, area, movement) & half.walls) |
  ((area & half.ahead) << 8) |
  ((area & half.left) << 7) |
  ((area & half.right) << 9);

/** The squares that an unmoved man has attacked since the first move. */
export function guardedSquares(half: Half): Area {
  const pawns = half.walls & SECOND_RANK;
  const byPawns = ((pawns & NOT_H_FILE) << 9) | ((pawns & NOT_A_FILE) << 7);
  const byKing = stepsFrom(half, half.walls & HOME.king, 'any');
  return byPawns | byKing | stepsFrom(half, half.walls & HOME.rooks, 'straight');
}

/** Records in `ahead`, `left` and `right` the step of each third-rank pawn that has only one possible home square. */
function traceSteps(half: Half, thirdRank: number, mayCapture: boolean): void {
  let homes = ~half.walls & SECOND_RANK;
  for (let untraced = thirdRank, before = 0; untraced !== before;) {
    before = untraced;
    for (let rest = untraced; rest !== 0; rest &= rest - 1) {
      const behind = lowest(rest) >>> 8;
      const home = homes & (mayCapture ? behind | (behind << 1) | (behind >>> 1) : behind);
      if (home === 0 || home !== lowest(home)) continue;
      if (home === behind) half.ahead |= home;
      else if (home < behind) half.right |= home;
      else half.left |= home;
      homes &= ~home;
      untraced &= ~lowest(rest);
    }
  }
}

const SHUT_IN_CANDIDATES: readonly { file: number; kind: number; movement: Movement }[] = [
  { file: 2, kind: BISHOP, movement: 'diagonal' },
  { file: 5, kind: BISHOP, movement: 'diagonal' },
  { file: 3, kind: QUEEN, movement: 'any' },
  { file: 4, kind: KING, movement: 'any' },
];

/** The bishops, queen and king that stand on their first squares. */
function candidatesAtHome({ board }: Situation, color: Color): Area {
  const first = seenBy(color, 0);
  const side = manOf(color, 0);
  let area = 0;
  for (let index = 0; index < SHUT_IN_CANDIDATES.length; index++) {
    const { file, kind } = SHUT_IN_CANDIDATES[index];
    if (board[first + file] === (side | kind)) area |= 1 << file;
  }
  return area;
}

/** Adds to the walls the pieces at home that only walls and each other surround: none can have moved first. */
function addShutInPieces(half: Half, atHome: Area): void {
  let shutIn = atHome & ~half.walls;
  for (let before = 0; shutIn !== before;) {
    before = shutIn;
    for (const { file, movement } of SHUT_IN_CANDIDATES) {
      if (stepsFrom(half, shutIn & (1 << file), movement) & ~(half.walls | shutIn)) shutIn &= ~(1 << file);
    }
  }
  half.walls |= shutIn;
}

/** The facts that determine a `Half`. */
interface HomeRanks {
  pawns: Area;
  mayCapture: boolean;
  mayBeChess960: boolean;
  /** The king and rooks with castling rights. */
  unmoved: Area;
  atHome: Area;
}

function halfOf(color: Color, { pawns, mayCapture, mayBeChess960, unmoved, atHome }: HomeRanks): Half {
  const open = { straight: EVERYWHERE, diagonal: EVERYWHERE, any: EVERYWHERE };
  const half: Half = { color, walls: pawns & SECOND_RANK, ahead: 0, left: 0, right: 0, open };
  traceSteps(half, pawns & THIRD_RANK, mayCapture);
  if (mayBeChess960) return half;
  half.walls |= unmoved;
  if ((half.walls | half.ahead | half.left | half.right) === 0) return half;
  addShutInPieces(half, atHome);
  open.straight = floodFromMiddle(half, 'straight');
  open.diagonal = floodFromMiddle(half, 'diagonal');
  open.any = floodFromMiddle(half, 'any');
  return half;
}

/** Works out what has always stood in the way in a side's half. `pawns` are the side's pawns in that half. */
export function surveyHalf(now: Situation, color: Color, pawns: Area): Half {
  let unmoved = 0;
  for (const square of now.unmoved) if (seenBy(color, square) < 8) unmoved |= 1 << seenBy(color, square);
  const atHome = candidatesAtHome(now, color);
  const mayCapture = armyOf(now.census, opposite(color)).men < 16;
  return halfOf(color, { pawns, mayCapture, mayBeChess960: now.mayBeChess960, unmoved, atHome });
}

/** A half made from the pawns alone, assuming that they may have captured and that every piece may have moved. */
export const halfBehindPawns = (color: Color, pawns: Area): Half =>
  halfOf(color, { pawns, mayCapture: true, mayBeChess960: false, unmoved: 0, atHome: 0 });
