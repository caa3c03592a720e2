import type { Context } from '../record';
import type { Levels } from '../rules/levels';
import { applyEdits, type Edit } from '../text';
import type { Analysis } from './analysis';
import { analyseBlock, type Container } from './container';

/** One repair can uncover the next, but no record needs this many rounds. */
const MOST_ROUNDS = 10;

/** The fixes that involve no guess, without those that overlap an earlier one. */
function safeEdits({ problems }: Analysis, levels: Levels): Edit[] {
  const fixes = problems.flatMap(({ rule, fixes: offered }) =>
    levels.has(rule) ? (offered?.().find(({ safe }) => safe) ?? []) : [],
  );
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

/** A block's text after every fix that involves no guess. */
export function fixBlock(container: Container, text: string, context: Context, levels: Levels): string {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const edits = safeEdits(analyseBlock(container, text, context), levels);
    if (edits.length === 0) break;
    text = applyEdits(text, edits);
  }
  return text;
}
