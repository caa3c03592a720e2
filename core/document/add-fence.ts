import { variantNamed } from '../chess/variants';
import { readFence, type Fence } from '../fen/fence-body';
import { findFens } from './find/in-prose';
import { locateLine } from './find/on-a-line';
import type { Located } from '../fen/located';
import { isUnmistakable960, type Context } from '../fen/record';
import { checkFenceKeys } from '../rules/record/fence-keys';
import { unknownVariant } from '../rules/record/unknown-variant';
import type { Span } from '../text/spans';
import { addRecord, emptyAnalysis, type Analysis } from './block-analysis';

/** In a fence that is not ours, only `fen:` declares a FEN, and it may also hold a word such as "start". */
function locateIn(text: string, fence: Fence, isOurs: boolean): Located[] {
  const keyed = fence.entries.flatMap(({ key, value }) => {
    if (key.text !== 'fen') return isOurs ? [] : findFens(text, value);
    return isOurs || value.text.includes('/') ? (locateLine(text, value, 'fence') ?? []) : [];
  });
  const bare = fence.bareLines.flatMap((line) =>
    isOurs ? (locateLine(text, line, 'fence') ?? []) : findFens(text, line),
  );
  return [...keyed, ...bare].sort((a, b) => a.offset - b.offset);
}

/** The body of a `fen` fence, which is ours, or of a `chess` or `chessboard` fence, whose other keys are not. */
export function addFence(analysis: Analysis, text: string, span: Span, context: Context, isOurs: boolean): void {
  const fence = readFence(text, span);
  const variant = fence.variant?.text;
  if (fence.variant && !variantNamed(fence.variant.text)) {
    analysis.problems.push(unknownVariant(fence.variant, fence.variant.text));
  }
  if (isOurs) for (const found of checkFenceKeys(fence)) analysis.problems.push(found);
  const candidates = locateIn(text, fence, isOurs);
  const mayBeChess960 = candidates.length > 1 && candidates.some(isUnmistakable960);
  for (const located of candidates) {
    addRecord(
      analysis,
      { ...located, variant: variant ?? located.variant, grammarOnly: !fence.strict, caption: fence.caption },
      { ...context, mayBeChess960 },
    );
  }
}

/** The body of a `fen` fence on its own, as the preview gets it. */
export function analyseFence(text: string, context: Context): Analysis {
  const analysis = emptyAnalysis();
  addFence(analysis, text, { start: 0, end: text.length }, context, true);
  return analysis;
}
