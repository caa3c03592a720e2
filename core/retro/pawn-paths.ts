import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { fileOf, rankOf } from '../chess/board';
import { BACK_RANK, HOME, stepsFrom, type Half } from './home-half';
import { remembered } from './proof';

// Squares and ranks in this file are as the pawn's side sees them, counted from 0: it starts on rank 1 and promotes on
// 7.

export const LAST_RANK = 7;
export const NO_PATH = 99;

/** For each rank, the files on which a pawn can arrive by a push, or by a capture to the left or to the right. */
export interface Terrain {
  pushes: number[];
  lefts: number[];
  rights: number[];
  /** Caches the results of `capturesToReach`, by home file and limit. */
  tables: Map<number, Uint8Array>;
}

/** A cache. A terrain depends only on the walls and the single pawn steps in the enemy's half, so those are its key. */
const TERRAINS = new Map<number, Terrain>();
const MOST_TERRAINS = 2000;

export function terrainTowards(enemy: Half): Terrain {
  const { walls, ahead, left, right } = enemy;
  // Each home square of a pawn is a wall, the start of one of three steps, or none of these: three bits.
  const key =
    (walls & BACK_RANK) | ((walls | ahead | left) & ~BACK_RANK) | ((ahead | right) << 8) | ((left | right) << 16);
  if (TERRAINS.size > MOST_TERRAINS) TERRAINS.clear();
  return remembered(TERRAINS, key, () => terrainOf(enemy));
}

function terrainOf(enemy: Half): Terrain {
  const seventh = ~(enemy.walls >>> 8) & 0xff;
  const eighth = ~enemy.walls & 0xff;
  // A pawn that checks a king that has never moved is captured at once.
  const survivors = seventh & ~(stepsFrom(enemy, enemy.walls & HOME.king, 'diagonal') >>> 8);
  const withOpenMiddle = (last: number, promoting: number): number[] => [0, 0, 0xff, 0xff, 0xff, 0xff, last, promoting];
  return {
    pushes: withOpenMiddle(seventh & ~(enemy.ahead >>> 8), eighth & survivors),
    lefts: withOpenMiddle(seventh & ~(enemy.right >>> 8), eighth & (survivors >>> 1)),
    rights: withOpenMiddle(seventh & ~(enemy.left >>> 8), eighth & (survivors << 1)),
    tables: new Map(),
  };
}

export const promotionFiles = ({ pushes, lefts, rights }: Terrain): number =>
  pushes[LAST_RANK] | lefts[LAST_RANK] | rights[LAST_RANK];

/** The furthest rank, up to `limit`, that a pawn reaches without capturing. */
export function straightReach({ pushes }: Terrain, file: number, limit: number): number {
  let rank = 1;
  while (rank < limit && (pushes[rank + 1] >> file) & 1) rank++;
  return rank;
}

/** For each square, the fewest captures that bring a pawn there if it first captures from rank `limit` or before. */
export function capturesToReach(terrain: Terrain, home: number, limit: number): Uint8Array {
  const { pushes, lefts, rights } = terrain;
  const captures = new Uint8Array(64).fill(NO_PATH);
  const lastStraight = straightReach(terrain, home, limit) * 8 + home;
  const before = (square: Square): number => (fileOf(square) === home && square <= lastStraight ? 0 : captures[square]);
  for (let square = 16; square < 64; square++) {
    const file = fileOf(square);
    const rank = rankOf(square);
    let fewest = (pushes[rank] >> file) & 1 ? captures[square - 8] : NO_PATH;
    if (file < 7 && (lefts[rank] >> file) & 1) fewest = Math.min(fewest, before(square - 7) + 1);
    if (file > 0 && (rights[rank] >> file) & 1) fewest = Math.min(fewest, before(square - 9) + 1);
    captures[square] = fewest;
  }
  return captures;
}

const rankSet = (files: number, rank: number): SquareSet =>
  rank < 4 ? new SquareSet(files << (8 * rank), 0) : new SquareSet(0, files << (8 * (rank - 4)));

/**
 * The squares on which a pawn can capture on its way from a home file to `end`: first those of captures to the left,
 * and then those of captures to the right.
 */
function sitesOnTheWay({ pushes, lefts, rights }: Terrain, home: number, end: Square): [SquareSet, SquareSet] {
  const reached = [0, 1 << home];
  for (let rank = 2; rank <= rankOf(end); rank++) {
    const files = reached[rank - 1];
    reached[rank] = (files & pushes[rank]) | ((files >> 1) & lefts[rank]) | ((files << 1) & rights[rank]);
  }
  let [leftward, rightward] = [SquareSet.empty(), SquareSet.empty()];
  for (let rank = rankOf(end), files = 1 << fileOf(end); rank >= 2; rank--) {
    const left = files & lefts[rank] & (reached[rank - 1] >> 1);
    const right = files & rights[rank] & (reached[rank - 1] << 1);
    leftward = leftward.union(rankSet(left, rank));
    rightward = rightward.union(rankSet(right, rank));
    files = (files & pushes[rank]) | (left << 1) | (right >> 1);
  }
  return [leftward, rightward];
}

/** For each of a pawn's captures, the squares on which it can have been made. */
export function captureSites(terrain: Terrain, home: number, end: Square, captures: number): SquareSet[] {
  const [leftward, rightward] = sitesOnTheWay(terrain, home, end);
  const step = Math.sign(fileOf(end) - home);
  const onward = step < 0 ? leftward : rightward;
  const sites: SquareSet[] = [];
  for (let file = home; file !== fileOf(end); file += step)
    sites.push(onward.intersect(SquareSet.fromFile(file + step)));
  // Any further captures come in pairs, one each way.
  while (sites.length < captures) sites.push(leftward, rightward);
  return sites;
}

/** Every square on which any pawn can capture. */
export function allCaptureSites({ lefts, rights }: Terrain): SquareSet {
  return lefts.reduce((sites, files, rank) => sites.union(rankSet(files | rights[rank], rank)), SquareSet.empty());
}
