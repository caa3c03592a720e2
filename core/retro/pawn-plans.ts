import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { fileOf, rankOf, seenBy } from '../chess/board';
import { armyOf } from '../chess/census';
import { highestBit, lowest, sizeOf } from './home-half';
import { LAST_RANK, capturesToReach, straightReach, terrainTowards, type Terrain } from './pawn-paths';
import type { Promoted } from './piece-account';
import { runsOutOfSteps, remembered, type Budget } from './proof';
import type { Survey } from './survey';

// Squares and ranks in this file are as the pawn's side sees them.

/** A man on the board that began as a pawn. */
interface Goal {
  /** The pawn's rank, and its file as a bit. A promoted piece has the last rank and each possible file. */
  rank: number;
  files: number;
  /** The home file that is tried first. */
  likelyHome: number;
}

/** What became of the pawn from one home square. */
export interface PawnFate {
  /** The man that the pawn has become, as `1 << index` into the side's `goals`; 0 if the pawn has left the board. */
  goal: number;
  end: Square;
  /** The pawn has made at least this many captures. For a man on the board, 0 means that it never left its file. */
  captures: number;
}

/** One side's part in a plan. */
export interface SidePlan {
  color: Color;
  terrain: Terrain;
  goals: Goal[];
  /** How many captures the side's pawns can have made: the number of men that the enemy has lost. */
  allowance: number;
  /**
   * These three arrays are indexed by home file. They hold the fate that is chosen, the captures that this fate needs
   * given the enemy pawn of that file, and all the fates to try.
   */
  fates: PawnFate[];
  captures: number[];
  options: PawnFate[][];
}

export type Plan = Record<Color, SidePlan>;

const GONE: PawnFate = { goal: 0, end: -1, captures: 0 };

export function sideOf({ now, origins, halves }: Survey, color: Color, promoted: readonly Promoted[]): SidePlan {
  const pawns = armyOf(now.census, color).pawns.map((pawn, index) => ({
    rank: rankOf(seenBy(color, pawn)),
    files: 1 << fileOf(pawn),
    likelyHome: origins[color].files[index],
  }));
  const pieces = promoted.map(({ files }) => ({ rank: LAST_RANK, files, likelyHome: -1 }));
  return {
    color,
    terrain: terrainTowards(halves[opposite(color)]),
    goals: pieces.length === 0 ? pawns : pawns.concat(sortedBy(pieces, ({ files }) => sizeOf(files))),
    allowance: 16 - armyOf(now.census, opposite(color)).men,
    fates: [],
    captures: [],
    options: [],
  };
}

const staysOnFile = ({ goal, captures }: PawnFate): boolean => goal !== 0 && captures === 0;

/** The last rank that a pawn can reach on its own file. An enemy pawn that never leaves the file stops it short. */
export const limitSetBy = (opposing: PawnFate): number => (staysOnFile(opposing) ? LAST_RANK - 2 : LAST_RANK);

export const captureTable = (side: SidePlan, home: number, limit: number): Uint8Array =>
  remembered(side.terrain.tables, home + 8 * limit, () => capturesToReach(side.terrain, home, limit));

function capturesFor(side: SidePlan, home: number, fate: PawnFate, opposing: PawnFate): number {
  if (fate.captures > 0) return captureTable(side, home, limitSetBy(opposing))[fate.end];
  if (fate.goal === 0) return 0;
  const limit = staysOnFile(opposing) ? LAST_RANK - 1 - rankOf(opposing.end) : LAST_RANK;
  return straightReach(side.terrain, home, limit) >= rankOf(fate.end) ? 0 : Infinity;
}

/**
 * Fates are tried in order of their number of captures, so that an ordinary position finds its plan at once. Two
 * adjustments apply: a goal whose `likelyHome` is this file comes before all others, and the fate of being gone comes
 * between those with no capture and those with one.
 */
const ORDER = { likelyGoal: -8, gone: 0.5 };
/** The captures that a pawn needs to leave its file and come back. */
const ROUND_TRIP = 2;

function optionsFor({ goals, allowance }: SidePlan, home: number): PawnFate[] {
  const fates = [GONE];
  for (let index = 0; index < goals.length; index++) {
    const { rank, files } = goals[index];
    for (let rest = files; rest !== 0; rest &= rest - 1) {
      const file = highestBit(lowest(rest));
      const end = rank * 8 + file;
      if (file === home) fates.push({ goal: 1 << index, end, captures: 0 });
      const captures = Math.abs(file - home) || ROUND_TRIP;
      if (captures < rank && captures <= allowance) fates.push({ goal: 1 << index, end, captures });
    }
  }
  const likely = 1 << goals.findIndex(({ likelyHome }) => likelyHome === home);
  const preference = ({ goal, captures }: PawnFate): number => {
    if (goal === 0) return ORDER.gone;
    return goal === likely ? captures + ORDER.likelyGoal : captures;
  };
  return sortedBy(fates, preference);
}

/** Sorts in place by insertion, which for a dozen items is several times as quick as `sort`. */
function sortedBy<T>(items: T[], rankOfItem: (item: T) => number): T[] {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    const rank = rankOfItem(item);
    let at = next;
    for (; at > 0 && rankOfItem(items[at - 1]) > rank; at--) items[at] = items[at - 1];
    items[at] = item;
  }
  return items;
}

/** Whether another promoted piece has the first claim to this promotion square, because it has fewer to choose from. */
function isOutranked({ goals }: SidePlan, unmet: number, { goal, end }: PawnFate): boolean {
  if (rankOf(end) !== LAST_RANK) return false;
  const index = highestBit(goal);
  for (let other = 0; other < index; other++) {
    const { rank, files } = goals[other];
    const isNarrower = rank === LAST_RANK && (files & ~goals[index].files) === 0;
    if ((unmet >> other) & 1 && isNarrower && (files >> fileOf(end)) & 1) return true;
  }
  return false;
}

/** The captures that the unmet goals need at least, with only the home files from `home` on left. */
function capturesAhead({ goals }: SidePlan, unmet: number, home: number): number {
  if (sizeOf(unmet) > 8 - home) return Infinity;
  let captures = 0;
  for (let index = 0; index < goals.length; index++) {
    if ((unmet >> index) & 1) captures += Math.max(home - highestBit(goals[index].files), 0);
  }
  return captures;
}

function viableFates(side: SidePlan, home: number, unmet: number, allowance: number): PawnFate[] {
  return (side.options[home] ??= optionsFor(side, home)).filter(
    (fate) =>
      (fate.goal & ~unmet) === 0 &&
      !isOutranked(side, unmet, fate) &&
      fate.captures + capturesAhead(side, unmet & ~fate.goal, home + 1) <= allowance,
  );
}

/** The unused home file that is nearest to any of `files` (a bit each), together with the file that it is near. */
function nearestHome(fates: readonly PawnFate[], files: number): { home: number; file: number } | undefined {
  for (let shift = 0; shift < 8; shift++) {
    for (let home = 0; home < 8; home++) {
      if (fates[home] !== GONE) continue;
      if ((files >> (home + shift)) & 1) return { home, file: home + shift };
      if (((files << shift) >> home) & 1) return { home, file: home - shift };
    }
  }
  return undefined;
}

/** Each pawn comes from its likely home, and each promoted piece from the nearest home that is left. */
function giveLikelyFates({ goals, fates }: SidePlan): boolean {
  for (let home = 0; home < 8; home++) fates[home] = GONE;
  for (let index = 0; index < goals.length; index++) {
    const { rank, files, likelyHome } = goals[index];
    const path = likelyHome >= 0 ? { home: likelyHome, file: highestBit(files) } : nearestHome(fates, files);
    if (!path) return false;
    fates[path.home] = { goal: 1 << index, end: rank * 8 + path.file, captures: Math.abs(path.file - path.home) };
  }
  return true;
}

/** Tries the one most likely plan. It explains most positions, at a fraction of the cost of the search. */
export function fitsLikelyPlan({ white, black }: Plan): boolean {
  if (!giveLikelyFates(white) || !giveLikelyFates(black)) return false;
  let [whiteLeft, blackLeft] = [white.allowance, black.allowance];
  for (let home = 0; home < 8; home++) {
    // Of two pawns that must pass each other, the side with more captures to spare goes round.
    if (capturesFor(white, home, white.fates[home], black.fates[home]) === Infinity) {
      const { fates } = whiteLeft >= blackLeft ? white : black;
      if (fates[home].goal !== 0) fates[home] = { ...fates[home], captures: ROUND_TRIP };
    }
    white.captures[home] = capturesFor(white, home, white.fates[home], black.fates[home]);
    black.captures[home] = capturesFor(black, home, black.fates[home], white.fates[home]);
    whiteLeft -= white.captures[home];
    blackLeft -= black.captures[home];
    if (whiteLeft < 0 || blackLeft < 0) return false;
  }
  return true;
}

/**
 * Gives the sixteen pawns fates, file by file, in every way that accounts for the men on the board within the
 * captures available. True as soon as `accepts` takes such a plan, or when the budget is spent.
 */
export function somePlan({ white, black }: Plan, budget: Budget, accepts: () => boolean): boolean {
  const deadEnds = new Set<number>();
  let plans = 0;
  const extend = (
    home: number,
    whiteUnmet: number,
    blackUnmet: number,
    whiteLeft: number,
    blackLeft: number,
  ): boolean => {
    if (home === 8) {
      plans++;
      return accepts();
    }
    // A file takes 3 bits, a side's goals 8, and its captures 4.
    const key = home | (whiteUnmet << 3) | (blackUnmet << 11) | (whiteLeft << 19) | (blackLeft << 23);
    if (deadEnds.has(key)) return false;
    const plansBefore = plans;
    const blackFates = viableFates(black, home, blackUnmet, blackLeft);
    for (const whiteFate of viableFates(white, home, whiteUnmet, whiteLeft)) {
      for (const blackFate of blackFates) {
        if (runsOutOfSteps(budget)) return true;
        const byWhite = capturesFor(white, home, whiteFate, blackFate);
        const byBlack = capturesFor(black, home, blackFate, whiteFate);
        if (byWhite > whiteLeft || byBlack > blackLeft) continue;
        white.fates[home] = whiteFate;
        black.fates[home] = blackFate;
        white.captures[home] = byWhite;
        black.captures[home] = byBlack;
        const whiteRest = whiteUnmet & ~whiteFate.goal;
        const blackRest = blackUnmet & ~blackFate.goal;
        if (extend(home + 1, whiteRest, blackRest, whiteLeft - byWhite, blackLeft - byBlack)) return true;
      }
    }
    if (plans === plansBefore) deadEnds.add(key);
    return false;
  };
  const allGoals = ({ goals }: SidePlan): number => (1 << goals.length) - 1;
  return extend(0, allGoals(white), allGoals(black), white.allowance, black.allowance);
}
