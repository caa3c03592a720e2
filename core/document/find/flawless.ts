import { turnOf } from '../../fen/parse';
import { fillRanks } from '../../fen/placement';
import type { Neighbour } from '../../repair/evidence';

const PLACEMENT_LIKE = /([pnbrqk1-8/]{15,71})(?: ([wb])\b)?/i;
/** Only this many characters of a line are searched, so that a line of any length costs the same. */
const LONGEST_SEARCH = 500;

/** The first board on a line, if it is flawless. Far quicker than `findFens`. */
export function flawlessPositionOn(line: string): Neighbour | undefined {
  const match = PLACEMENT_LIKE.exec(line.slice(0, LONGEST_SEARCH));
  if (!match) return undefined;
  const board = new Uint8Array(64);
  return fillRanks(board, match[1], 0, 7) > 0 ? { board, turn: turnOf(match[2]) } : undefined;
}
