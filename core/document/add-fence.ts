import { variantNamed } from '../chess/variants';
import { readFence, type FenceBody } from '../fen/fence-body';
import type { Located } from '../fen/located';
import type { Policy } from '../fen/policy';
import { isUnmistakable960, type Context } from '../fen/record';
import { checkFenceKeys } from '../rules/record/fence-keys';
import { unknownVariant } from '../rules/record/unknown-variant';
import { addRecord } from './add-record';
import type { Analysis, KeyedFence } from './block-analysis';
import { findFens } from './find/in-prose';
import { locateLine } from './find/on-a-line';

/** A line of a fence, or the value of its `fen:` key. */
const FENCE_LINE: Policy = { isDeclared: true, fields: 'any', hasTail: true, allowsBars: true };

/** In a fence that is not ours, only `fen:` declares a FEN, and it may also hold a word such as "start". */
function locateIn({ text, isOurs }: KeyedFence, { entries, bareLines }: FenceBody): Located[] {
  const keyed = entries.flatMap(({ key, value }) => {
    if (key.text !== 'fen') return isOurs ? [] : findFens(text, value);
    return isOurs || value.text.includes('/') ? (locateLine(text, value, FENCE_LINE) ?? []) : [];
  });
  const bare = bareLines.flatMap((line) =>
    isOurs ? (locateLine(text, line, FENCE_LINE) ?? []) : findFens(text, line),
  );
  return [...keyed, ...bare].sort((a, b) => a.offset - b.offset);
}

export function addFence(analysis: Analysis, fence: KeyedFence, context: Context): void {
  const body = readFence(fence.text, fence.body);
  const { variant, strict } = body;
  analysis.fences.push(fence);
  if (variant && !variantNamed(variant.text)) analysis.problems.push(unknownVariant(variant, variant.text));
  if (fence.isOurs) for (const found of checkFenceKeys(body)) analysis.problems.push(found);
  const candidates = locateIn(fence, body);
  const mayBeChess960 = candidates.length > 1 && candidates.some(isUnmistakable960);
  const drawing = fence.isOurs ? body.drawing : undefined;
  for (const located of candidates) {
    const keyed = { ...located, variant: variant?.text ?? located.variant, grammarOnly: !strict, drawing };
    addRecord(analysis, keyed, { ...context, mayBeChess960 });
  }
}
