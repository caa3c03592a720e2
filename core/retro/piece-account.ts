import type { Color, Square } from 'chessops/types';
import { BISHOP, KNIGHT, QUEEN, ROOK, manOf, seenBy, type Board, type Man } from '../chess/board';
import {
  BACK_RANK,
  CORNER_SHADE,
  EVERYWHERE,
  HOME,
  flood,
  highestBit,
  lowest,
  openTo,
  sizeOf,
  type Area,
  type Half,
  type Movement,
} from './home-half';
import type { Situation } from './situation';

/** A side's pieces that cannot be told apart, such as its rooks. Each bishop has a group for its square colour. */
export interface PieceGroup {
  kind: number;
  movement: Movement;
  homes: Area;
  /** The squares that a piece of the group can stand on: `near` in its own half, and `far` in the enemy's. */
  near: Area;
  far: Area;
}

const KNIGHTS: PieceGroup = { kind: KNIGHT, movement: 'any', homes: 0x42, near: EVERYWHERE, far: EVERYWHERE };
const SLIDERS: readonly PieceGroup[] = [
  { kind: QUEEN, movement: 'any', homes: HOME.queen, near: EVERYWHERE, far: EVERYWHERE },
  { kind: ROOK, movement: 'straight', homes: HOME.rooks, near: EVERYWHERE, far: EVERYWHERE },
  { kind: BISHOP, movement: 'diagonal', homes: HOME.queensBishop, near: CORNER_SHADE, far: ~CORNER_SHADE },
  { kind: BISHOP, movement: 'diagonal', homes: HOME.kingsBishop, near: ~CORNER_SHADE, far: CORNER_SHADE },
];

/**
 * A piece on the board that must have been a pawn. Either its side has more of its kind than can have left home, or it
 * stands in a closed part of the enemy's half.
 */
export interface Promoted {
  group: PieceGroup;
  /**
   * The files on which the pawn can have promoted, a bit each. The promotion square needs a way to where the piece
   * stands, and for a bishop the right colour.
   */
  files: number;
  /** The squares of the pieces that may be the promoted one: `near` in their own half, and `far` in the enemy's. */
  near: Area;
  far: Area;
}

/** A piece of the start array that is gone. */
export interface Fallen {
  group: PieceGroup;
  /** The part of its half that it could never leave; 0 if it was free. */
  enclosure: Area;
}

/** A piece that stands where none of its kind can have come. */
export interface Stranded {
  group: PieceGroup;
  square: Square;
  half: Half;
  enclosure: Area;
}

/** One side's pieces, set against those that it started with. */
export interface PieceAccount {
  promoted: Promoted[];
  fallen: Fallen[];
  stranded: Stranded | undefined;
}

/** Where each kind of man stands, in White's half and then in Black's. */
export type AreasByMan = Readonly<Int32Array>;

const areas = new Int32Array(32);

function addToAreas(board: Board, squares: readonly Square[]): void {
  for (const square of squares) {
    const half = square >> 5;
    areas[16 * half + board[square]] |= 1 << (square ^ (56 * half));
  }
}

/**
 * Finds where each kind of man stands. Each call overwrites the previous result, because making a new array would cost
 * more than filling it.
 */
export function areasByManOf({ board, census: { white, black } }: Situation): AreasByMan {
  for (let index = 0; index < 32; index++) areas[index] = 0;
  addToAreas(board, white.pawns);
  addToAreas(board, white.pieces);
  addToAreas(board, black.pawns);
  addToAreas(board, black.pieces);
  return areas;
}

const indexInAreas = (man: Man, half: Color): number => (half === 'white' ? man : 16 + man);

export const areaOf = (areasByMan: AreasByMan, man: Man, half: Color): Area => areasByMan[indexInAreas(man, half)];

const strandedIn = (half: Half, enclosure: Area, men: Area, group: PieceGroup): Stranded => ({
  group,
  square: seenBy(half.color, highestBit(lowest(men & enclosure & ~group.homes || men & enclosure))),
  half,
  enclosure,
});

/** A closed part of a side's own half holds only the pieces that started in it. */
function accountForHomeEnclosures(account: PieceAccount, group: PieceGroup, half: Half, men: Area): void {
  for (let rest = (men | group.homes) & ~half.walls & ~openTo(half, group.movement); rest !== 0;) {
    const enclosure = flood(half, lowest(rest), group.movement);
    const missing = sizeOf(group.homes & enclosure) - sizeOf(men & enclosure);
    if (missing < 0) account.stranded ??= strandedIn(half, enclosure, men, group);
    for (let count = 0; count < missing; count++) account.fallen.push({ group, enclosure });
    rest &= ~enclosure;
  }
}

/** A piece gets into a closed part of the enemy's half only by promoting there. */
function accountForEnemyEnclosures(account: PieceAccount, group: PieceGroup, half: Half, men: Area): void {
  for (let rest = men & ~openTo(half, group.movement); rest !== 0; rest &= rest - 1) {
    const enclosure = flood(half, lowest(rest), group.movement);
    if (enclosure & BACK_RANK)
      account.promoted.push({ group, files: enclosure & BACK_RANK, near: 0, far: lowest(rest) });
    else account.stranded ??= strandedIn(half, enclosure, men, group);
  }
}

function accountForFreePieces(
  account: PieceAccount,
  group: PieceGroup,
  openHomes: Area,
  files: number,
  near: Area,
  far: Area,
): void {
  const extra = sizeOf(near) + sizeOf(far) - sizeOf(openHomes);
  for (let count = 0; count < extra; count++) account.promoted.push({ group, files, near, far });
  for (let count = 0; count < -extra; count++) account.fallen.push({ group, enclosure: 0 });
}

export function accountFor(areasByMan: AreasByMan, own: Half, enemy: Half): PieceAccount {
  const account: PieceAccount = { promoted: [], fallen: [], stranded: undefined };
  const { color } = own;
  const nearMen = indexInAreas(manOf(color, 0), color);
  const farMen = indexInAreas(manOf(color, 0), enemy.color);
  const nearKnights = areasByMan[nearMen + KNIGHT];
  const farKnights = areasByMan[farMen + KNIGHT];
  accountForFreePieces(account, KNIGHTS, KNIGHTS.homes, BACK_RANK, nearKnights, farKnights);
  for (let index = 0; index < SLIDERS.length; index++) {
    const group = SLIDERS[index];
    const near = areasByMan[nearMen + group.kind] & group.near;
    const far = areasByMan[farMen + group.kind] & group.far;
    const ownOpen = openTo(own, group.movement);
    const enemyOpen = openTo(enemy, group.movement);
    if ((near | group.homes) & ~ownOpen) accountForHomeEnclosures(account, group, own, near);
    if (far & ~enemyOpen) accountForEnemyEnclosures(account, group, enemy, far);
    const files = enemyOpen & group.far & BACK_RANK;
    accountForFreePieces(account, group, group.homes & ownOpen, files, near & ownOpen, far & enemyOpen);
  }
  return account;
}
