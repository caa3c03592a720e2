import type { Span } from '../../text/spans';
import { closerOf, type SyntaxNode } from './tree';

/** A variation with its parentheses. */
export interface Variation extends Span {
  /** 1 for an alternative to a move of the main line. */
  depth: number;
}

/** The closed variations among some nodes, in the order of the text. */
export function variationsIn(nodes: readonly SyntaxNode[], depth = 1, all: Variation[] = []): Variation[] {
  for (const node of nodes) {
    if (node.kind !== 'variation') continue;
    const closer = closerOf(node);
    if (closer) all.push({ start: node.start, end: closer.end, depth });
    variationsIn(node.inner, depth + 1, all);
  }
  return all;
}

/**
 * Picks at most `most` variations, by leaving out whole levels of nesting from the deepest up. If even those of depth 1
 * are too many, the first `most` of them are kept.
 */
export function shallowest(variations: readonly Variation[], most: number): Variation[] {
  const counts: number[] = [];
  for (const { depth } of variations) counts[depth] = (counts[depth] ?? 0) + 1;
  let deepest = 1;
  for (let total = counts[1] + counts[2]; total <= most; total += counts[deepest + 1]) deepest++;
  return variations.filter(({ depth }) => depth <= deepest).slice(0, most);
}
