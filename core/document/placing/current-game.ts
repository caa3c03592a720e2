import { plainMove } from '../../pgn/notation';
import { endOf, spotOnTheWay, type Known, type KnownFen, type KnownLine } from './known';

/** The part of what is known that belongs to the game which the text is telling. */

export interface Seen<T extends Known = Known> {
  entry: T;
  isPastHeading: boolean;
  /** The text has moved on to another line since. */
  isLeft: boolean;
}

export const isLine = (seen: Seen): seen is Seen<KnownLine> => seen.entry.kind === 'line';
export const isFen = (seen: Seen): seen is Seen<KnownFen> => seen.entry.kind === 'fen';

/** The latest first: back to the game's first line, and the FEN that it starts from. */
export function currentGame(known: Iterable<Known>): Seen[] {
  const current: Seen[] = [];
  const passed = new Set<KnownLine['role']>();
  let isPastHeading = false;
  for (const entry of known) {
    if (entry.kind === 'unplaced') break;
    isPastHeading ||= entry.kind === 'heading' || entry.kind === 'solutions';
    const isLeft = entry.kind === 'line' && (passed.has('main') || (entry.role === 'plain' && passed.has('plain')));
    current.push({ entry, isPastHeading, isLeft });
    if (entry.kind !== 'line') continue;
    if (!entry.isMention) passed.add(entry.role);
    if (!entry.beginsGame) continue;
    if (entry.fen) current.push({ entry: entry.fen, isPastHeading, isLeft: false });
    break;
  }
  return current;
}

/** The latest line that is no sideline and no mention. */
export const mainLineIn = (current: readonly Seen[]): Seen<KnownLine> | undefined =>
  current.filter(isLine).find(({ entry }) => entry.role !== 'sideline' && !entry.isMention);

/** Whether the way to a line has these very moves from that ply on. */
export const hasMoves = (line: KnownLine, ply: number, words: readonly string[]): boolean =>
  words.every((word, index) => {
    const node = spotOnTheWay(endOf(line), ply + index + 1)?.node;
    return node !== undefined && plainMove(node.san) === plainMove(word);
  });
