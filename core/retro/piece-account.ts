import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { BISHOP, KNIGHT, QUEEN, ROOK, manOf, seenBy, type Man } from '../chess/board';
import {
  BACK_RANK,
  CORNER_SHADE,
  EVERYWHERE,
  HOME,
  flood,
  indexOf,
  lowest,
  sizeOf,
  type Area,
  type Camp,
  type Camps,
  type Gait,
} from './home-half';
import type { Situation } from './situation';

/** Pieces that are interchangeable. The two bishops are not. */
export interface Corps {
  kind: number;
  gait: Gait;
  homes: Area;
  /** The squares that it can stand on, in its own camp and in the enemy's. */
  near: Area;
  far: Area;
}

const KNIGHTS: Corps = { kind: KNIGHT, gait: 'any', homes: 0x42, near: EVERYWHERE, far: EVERYWHERE };
const SLIDERS: readonly Corps[] = [
  { kind: QUEEN, gait: 'any', homes: HOME.queen, near: EVERYWHERE, far: EVERYWHERE },
  { kind: ROOK, gait: 'straight', homes: HOME.rooks, near: EVERYWHERE, far: EVERYWHERE },
  { kind: BISHOP, gait: 'diagonal', homes: HOME.queensBishop, near: CORNER_SHADE, far: ~CORNER_SHADE },
  { kind: BISHOP, gait: 'diagonal', homes: HOME.kingsBishop, near: ~CORNER_SHADE, far: CORNER_SHADE },
];

/** A piece on the board that must have been a pawn. */
export interface Promoted {
  corps: Corps;
  /** The files on which it can have promoted, a bit each. */
  files: number;
  /** Where it may be standing: any one of these pieces can be the promoted one. */
  near: Area;
  far: Area;
}

/** A piece of the start array that is gone. */
export interface Fallen {
  corps: Corps;
  /** The part of its camp that it could never leave; 0 if it was free. */
  pocket: Area;
}

/** A piece that stands where none of its kind can have come. */
export interface Stranded {
  corps: Corps;
  square: Square;
  camp: Camp;
  pocket: Area;
}

/** One side's pieces, set against those that it started with. */
export interface Muster {
  promoted: Promoted[];
  fallen: Fallen[];
  stranded: Stranded | undefined;
}

/** Where each kind of man stands, in White's half and then in Black's. */
export type Deployment = readonly Area[];

const NOWHERE: Deployment = Array.from({ length: 32 }, () => 0);

export function deploymentOf({ board }: Situation): Deployment {
  const areas = NOWHERE.slice();
  for (let index = 0; index < 32; index++) {
    areas[board[index]] |= 1 << index;
    areas[16 + board[index ^ 56]] |= 1 << index;
  }
  return areas;
}

export const areaOf = (deployment: Deployment, man: Man, half: Color): Area =>
  deployment[half === 'white' ? man : 16 + man];

const strandedIn = (camp: Camp, pocket: Area, men: Area, corps: Corps): Stranded => ({
  corps,
  square: seenBy(camp.color, indexOf(lowest(men & pocket & ~corps.homes || men & pocket))),
  camp,
  pocket,
});

/** A closed part of a side's own camp holds only the pieces that started in it. */
function musterHomePockets(muster: Muster, corps: Corps, camp: Camp, men: Area): void {
  for (let rest = (men | corps.homes) & ~camp.walls & ~camp.open[corps.gait]; rest !== 0;) {
    const pocket = flood(camp, lowest(rest), corps.gait);
    const missing = sizeOf(corps.homes & pocket) - sizeOf(men & pocket);
    if (missing < 0) muster.stranded ??= strandedIn(camp, pocket, men, corps);
    for (let count = 0; count < missing; count++) muster.fallen.push({ corps, pocket });
    rest &= ~pocket;
  }
}

/** A piece gets into a closed part of the enemy's camp only by promoting there. */
function musterEnemyPockets(muster: Muster, corps: Corps, camp: Camp, men: Area): void {
  for (let rest = men & ~camp.open[corps.gait]; rest !== 0; rest &= rest - 1) {
    const pocket = flood(camp, lowest(rest), corps.gait);
    if (pocket & BACK_RANK) muster.promoted.push({ corps, files: pocket & BACK_RANK, near: 0, far: lowest(rest) });
    else muster.stranded ??= strandedIn(camp, pocket, men, corps);
  }
}

function musterFreePieces(muster: Muster, corps: Corps, exits: Area, files: number, near: Area, far: Area): void {
  const extra = sizeOf(near) + sizeOf(far) - sizeOf(exits);
  for (let count = 0; count < extra; count++) muster.promoted.push({ corps, files, near, far });
  for (let count = 0; count < -extra; count++) muster.fallen.push({ corps, pocket: 0 });
}

export function takeMuster(deployment: Deployment, camps: Camps, color: Color): Muster {
  const muster: Muster = { promoted: [], fallen: [], stranded: undefined };
  const own = camps[color];
  const enemy = camps[opposite(color)];
  const knight = manOf(color, KNIGHT);
  const [nearKnights, farKnights] = [areaOf(deployment, knight, own.color), areaOf(deployment, knight, enemy.color)];
  musterFreePieces(muster, KNIGHTS, KNIGHTS.homes, BACK_RANK, nearKnights, farKnights);
  for (const corps of SLIDERS) {
    const near = areaOf(deployment, manOf(color, corps.kind), own.color) & corps.near;
    const far = areaOf(deployment, manOf(color, corps.kind), enemy.color) & corps.far;
    const ownOpen = own.open[corps.gait];
    const enemyOpen = enemy.open[corps.gait];
    musterHomePockets(muster, corps, own, near);
    musterEnemyPockets(muster, corps, enemy, far);
    const files = enemyOpen & corps.far & BACK_RANK;
    musterFreePieces(muster, corps, corps.homes & ownOpen, files, near & ownOpen, far & enemyOpen);
  }
  return muster;
}
