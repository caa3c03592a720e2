import type { Span } from '../text/spans';
import type { Game } from './game';

/** A variation with its parentheses. */
export interface Variation extends Span {
  /** 1 for an alternative to a move of the main line. */
  depth: number;
}

/** The closed variations that begin in a known position, in the order of the text. */
export function variationsOf({ junctions, text }: Game): Variation[] {
  const all: Variation[] = [];
  const open: Variation[] = [];
  for (const { start } of junctions) {
    if (text[start] === '(') {
      const variation = { start, end: start, depth: open.length + 1 };
      open.push(variation);
      all.push(variation);
    } else Object.assign(open.pop() ?? {}, { end: start + 1 });
  }
  return all.filter(({ start, end }) => start < end);
}

/** All variations down to the depth at which there would be more than `most`. Of the first depth, at least the first. */
export function shallowest(variations: readonly Variation[], most: number): Variation[] {
  const counts: number[] = [];
  for (const { depth } of variations) counts[depth] = (counts[depth] ?? 0) + 1;
  let deepest = 1;
  for (let total = counts[1] + counts[2]; total <= most; total += counts[deepest + 1]) deepest++;
  return variations.filter(({ depth }) => depth <= deepest).slice(0, most);
}
