import type { Levels } from '../rules/levels';
import { applyEdits, type Edit } from '../text/spans';
import { analyseBlock } from './analyse-block';
import type { Container } from './container';
import type { BlockContext } from './inheritance';

/** One repair can uncover the next, but no record needs this many rounds. */
const MOST_ROUNDS = 10;

/** The fixes that involve no guess, without those that overlap an earlier one. */
function safeEdits(container: Container, text: string, context: BlockContext, levels: Levels): Edit[] {
  const problems = analyseBlock(container, text, context).problems.filter(({ rule }) => levels.has(rule));
  const isRewritable = problems.length > 0 ? container.rewritable?.(text) : undefined;
  if (!isRewritable) return [];
  const fixes = problems
    .filter(({ record }) => !record || isRewritable(record))
    .flatMap((found) => found.fixes?.(1).find(({ safe }) => safe) ?? []);
  const taken: Edit[] = [];
  let end = -1;
  for (const { edits } of fixes.sort((a, b) => a.edits[0].start - b.edits[0].start)) {
    if (edits.some(({ start }) => start <= end)) continue;
    for (const edit of edits) {
      taken.push(edit);
      end = Math.max(end, edit.end);
    }
  }
  return taken;
}

/** The edits that involve no guess. Each round applies to the text that the one before it leaves. */
export function safeRounds(container: Container, text: string, context: BlockContext, levels: Levels): Edit[][] {
  const rounds: Edit[][] = [];
  while (rounds.length < MOST_ROUNDS) {
    const edits = safeEdits(container, text, context, levels);
    if (edits.length === 0) break;
    rounds.push(edits);
    text = applyEdits(text, edits);
  }
  return rounds;
}

/** A block's text after every fix that involves no guess. */
export const fixBlock = (container: Container, text: string, context: BlockContext, levels: Levels): string =>
  safeRounds(container, text, context, levels).reduce(applyEdits, text);
