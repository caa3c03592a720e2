import { lastIndexUpTo } from '../text/binary-search';
import type { Token } from '../text/spans';
import type { KeyEntry, FenceKey } from './fence-body';
import type { Located } from './located';

/** Which keys of a fence belong to which of its FENs. */

export interface Section {
  /** The section's FEN. It is undefined in a fence without any FEN, which still has one section. */
  located: Located | undefined;
  own: readonly KeyEntry[];
  /** The keys for the whole fence. A key in `own` overrides one of the same name here. */
  shared: readonly KeyEntry[];
  /**
   * True if a section with arrows or squares but no `ply` key shows the position after the last move, and not the
   * start. The `chessboard-pgn` fence works that way.
   */
  annotatesEnd?: boolean;
}

/** These keys apply to every FEN of the fence when they stand above the first one. */
const SETTINGS = ['orientation', 'size', 'variant', 'notation', 'strict'];
const NONE: readonly KeyEntry[] = [];

const isSetting = ({ key }: KeyEntry): boolean => SETTINGS.includes(key.text);

export function valueIn({ own, shared }: Section, name: FenceKey): Token | undefined {
  const isNamed = ({ key }: KeyEntry): boolean => key.text === name;
  return (own.findLast(isNamed) ?? shared.findLast(isNamed))?.value;
}

/** Where the last blank line of a span is; -1 without one. */
function lastGapIn(text: string, start: number, end: number): number {
  const gap = [...text.slice(start, end).matchAll(/(?:\r\n?|\n)[ \t]*(?<!\r(?=\n))(?=[\r\n])/g)].at(-1);
  return gap ? start + gap.index : -1;
}

/**
 * A key belongs to the FEN above it. It belongs to the next one if a blank line parts it from the FEN above, or if the
 * fence also writes such a key above its first FEN.
 */
export function sectionsOf(text: string, fens: readonly Located[], entries: readonly KeyEntry[]): Section[] {
  const keys = entries.filter(({ key }) => key.text !== 'fen');
  if (fens.length < 2) return [{ located: fens.at(0), own: entries, shared: NONE }];
  const leading = keys.filter(({ key }) => key.start < fens[0].offset);
  const hasKeysBetween = (keys.at(leading.length)?.key.start ?? Infinity) < fens[fens.length - 1].offset;
  // Below a plain list of FENs, a setting holds for them all too.
  const isPlainList = keys.length === entries.length && !hasKeysBetween;
  const shared = (isPlainList ? keys : leading).filter(isSetting);
  const standsAbove = new Set(leading.filter((entry) => !isSetting(entry)).map(({ key }) => key.text));
  const owned: KeyEntry[][] = [];
  const gaps = new Map<number, number>();
  for (const entry of keys) {
    const { start, text: name } = entry.key;
    const above = lastIndexUpTo(fens.length, (index) => fens[index].offset, start);
    const isBetween = above >= 0 && above + 1 < fens.length;
    if (isBetween && !gaps.has(above)) gaps.set(above, lastGapIn(text, fens[above].offset, fens[above + 1].offset));
    const gap = gaps.get(above) ?? -1;
    const belongsToNext = isBetween && (gap < 0 ? standsAbove.has(name) : start > gap);
    const owner = above < 0 || belongsToNext ? above + 1 : above;
    (owned[owner] ??= []).push(entry);
  }
  return fens.map((located, index) => ({ located, own: owned[index] ?? NONE, shared }));
}
