import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { fileOf, rankOf, seenBy, squareList } from '../chess/board';
import { armyOf, type Census } from '../chess/census';
import { counted } from '../text/wording';
import { highestBit } from './home-half';
import { losses, pawnsOn, type Proof } from './proof';

/** A home file for each pawn, chosen for the fewest captures. */
export interface Origins {
  /** How many captures the pawns need in all, or Infinity if they cannot all have different home files. */
  captures: number;
  /** The home file of each pawn, in the order of the side's `pawns` in the census. */
  files: number[];
}

const ranksAdvanced = (color: Color, pawn: Square): number => rankOf(seenBy(color, pawn)) - 1;

/** The usual case: each doubled pawn came from an empty file next to it. That needs the fewest captures possible. */
function withOneCaptureEach(
  color: Color,
  pawns: readonly Square[],
  occupied: number,
  doubled: number,
): Origins | undefined {
  const files = pawns.map(fileOf);
  let taken = 0;
  for (let count = 0; count < pawns.length; count++) {
    const index = color === 'white' ? count : pawns.length - 1 - count;
    if ((taken >> files[index]) & 1) {
      const beside = ((0b101 << files[index]) >> 1) & 0xff & ~occupied & ~taken;
      if (beside === 0) return undefined;
      files[index] = highestBit(beside);
    }
    taken |= 1 << files[index];
  }
  return { captures: doubled, files };
}

export function cheapestOrigins(color: Color, pawns: readonly Square[]): Origins {
  let occupied = 0;
  let doubled = 0;
  for (let index = 0; index < pawns.length; index++) {
    const file = fileOf(pawns[index]);
    doubled += (occupied >> file) & 1;
    occupied |= 1 << file;
  }
  return withOneCaptureEach(color, pawns, occupied, doubled) ?? searchOrigins(color, pawns, doubled);
}

/** Finds the cheapest home files by branch and bound. Of at most 8! matchings, the bound leaves a few hundred steps. */
function searchOrigins(color: Color, pawns: readonly Square[], doubled: number): Origins {
  const files = pawns.map(fileOf);
  const best: Origins = { captures: Infinity, files };
  let cheapestWithFiles: Map<number, number> | undefined;
  const match = (matched: number, taken: number, captures: number): void => {
    if (matched === pawns.length) {
      best.captures = captures;
      best.files = files.slice();
      return;
    }
    if (captures >= (cheapestWithFiles?.get(taken) ?? Infinity)) return;
    // The least advanced pawns have the fewest choices, so they choose first.
    const index = color === 'white' ? matched : pawns.length - 1 - matched;
    const reach = ranksAdvanced(color, pawns[index]);
    for (let shift = 0; Math.abs(shift) <= reach; shift = shift > 0 ? -shift : 1 - shift) {
      const file = fileOf(pawns[index]) + shift;
      if (captures + Math.abs(shift) >= best.captures || best.captures === doubled) break;
      if (file < 0 || file > 7 || (taken >> file) & 1) continue;
      files[index] = file;
      match(matched + 1, taken | (1 << file), captures + Math.abs(shift));
    }
    if (best.captures > doubled) (cheapestWithFiles ??= new Map()).set(taken, captures);
  };
  match(0, 0, 0);
  return best;
}

/** Finds adjacent files that more pawns must have come from than started there. Hall's theorem says that they exist. */
function crowdedPawns(color: Color, pawns: readonly Square[]): Proof | undefined {
  for (let width = 1; width < 8; width++) {
    for (let first = 0; first + width <= 8; first++) {
      const squares = pawns.filter((pawn) => {
        const reach = ranksAdvanced(color, pawn);
        return Math.max(fileOf(pawn) - reach, 0) >= first && Math.min(fileOf(pawn) + reach, 7) < first + width;
      });
      if (squares.length <= width) continue;
      squares.sort((a, b) => fileOf(a) - fileOf(b) || a - b);
      const homes = Array.from({ length: width }, (_, step) => seenBy(color, 8 + first + step));
      const reason = `these ${squares.length} pawns can only have started on the ${width} squares ${squareList(homes)}`;
      return { kind: 'pawn-origins', message: `${pawnsOn(color, squares)} cannot all be there: ${reason}.`, squares };
    }
  }
  return undefined;
}

/**
 * Each pawn has a home file of its own, and moves at most one file for each rank, by capturing. So pawns on a2, a3 and
 * b2 have only two homes between them, and no side's pawns have made more sideways steps than the enemy has lost men.
 */
export function refuteOrigins(census: Census, color: Color, origins: Origins): Proof | undefined {
  const { pawns } = armyOf(census, color);
  const lost = 16 - armyOf(census, opposite(color)).men;
  if (origins.captures <= lost) return undefined;
  if (origins.captures === Infinity) return crowdedPawns(color, pawns);
  const strayed = pawns.filter((pawn, index) => fileOf(pawn) !== origins.files[index]);
  const squares = pawns.filter((pawn) => strayed.some((other) => fileOf(other) === fileOf(pawn)));
  const need = `need at least ${counted(origins.captures, 'capture')} to get there`;
  const message = `${pawnsOn(color, squares)} ${need}, as a pawn changes file only by capturing, but ${losses(opposite(color), lost)}.`;
  return { kind: 'pawn-captures', message, squares };
}
