import { PIECE_LETTER } from '../../pgn/languages';
import type { Levels } from '../../rules/levels';
import type { Fix, Problem, Rule } from '../../rules/rule';
import { withLineEndsOf } from '../../text/lines';
import { applyEdits, replace, type Edit } from '../../text/spans';
import { problemsOfText } from '../check/check-block';
import type { Container } from '../split/container';
import type { BlockContext } from '../split/context';

/** One fix can uncover another problem, but no record needs this many rounds. */
const MOST_ROUNDS = 10;

/** Which fix of a problem is applied in bulk, if any. */
export type FixChooser = (problem: Problem) => Fix | undefined;

/** The fixes that involve no guess, of the rules that are on. */
export const safeFixes =
  (levels: Levels): FixChooser =>
  ({ rule, fixes }) =>
    levels.has(rule) ? fixes?.(1).find(({ safe }) => safe) : undefined;

/** Chooses the first fix of each problem of these rules, even a guess, unless that fix is marked `isNeverInBulk`. */
export const firstFixes =
  (rules: readonly Rule[]): FixChooser =>
  ({ rule, fixes }) =>
    rules.includes(rule) ? fixes?.(1).find(({ isNeverInBulk }, index) => index === 0 && !isNeverInBulk) : undefined;

const PIECE_LETTERS = new RegExp(PIECE_LETTER, 'g');

function changesPieceLetter(text: string, { edits }: Fix): boolean {
  const lettersOf = (written: string): string => written.match(PIECE_LETTERS)?.join('') ?? '';
  return edits.some((edit) => lettersOf(text.slice(edit.start, edit.end)) !== lettersOf(edit.text));
}

/** The chosen fixes, without those that overlap an earlier one or would change a FEN that must stay. */
function chosenEdits(container: Container, text: string, problems: readonly Problem[], choose: FixChooser): Edit[] {
  const isRewritable = problems.length > 0 ? container.rewritable?.(text) : undefined;
  if (!isRewritable) return [];
  const fixes = problems
    .filter(({ record }) => !record || isRewritable(record))
    .flatMap((found) => {
      const fix = choose(found);
      // The moves of a Markdown file share one language, so a new letter in one game could change what another means.
      const mayChangeOthers =
        fix && container.languageOf && !found.record && !fix.safe && changesPieceLetter(text, fix);
      return fix && !mayChangeOthers ? fix : [];
    });
  const startOf = ({ edits }: Fix): number => Math.min(...edits.map(({ start }) => start));
  const taken: Edit[] = [];
  let end = -1;
  for (const { edits } of fixes.sort((a, b) => startOf(a) - startOf(b))) {
    if (edits.some(({ start }) => start <= end)) continue;
    for (const edit of edits) {
      taken.push(replace(edit, withLineEndsOf(text, edit.text)));
      end = Math.max(end, edit.end);
    }
  }
  return taken;
}

export interface Fixed {
  /** Each round applies to the text that the one before it leaves. */
  rounds: Edit[][];
  text: string;
  /** The problems that remain after the last round. */
  problems: readonly Problem[];
}

/** Fixes a block until nothing more is chosen. `known` are its problems, if it has been analysed. */
export function fixBlock(
  container: Container,
  block: string,
  context: BlockContext,
  choose: FixChooser,
  known?: readonly Problem[],
): Fixed {
  const fixed: Fixed = { rounds: [], text: block, problems: known ?? problemsOfText(container, block, context) };
  // The likely variant was worked out before any fix, so later rounds must not suggest it again.
  const later = context.likelyVariant ? { ...context, likelyVariant: undefined } : context;
  while (fixed.rounds.length < MOST_ROUNDS) {
    const edits = chosenEdits(container, fixed.text, fixed.problems, choose);
    if (edits.length === 0) break;
    fixed.rounds.push(edits);
    fixed.text = applyEdits(fixed.text, edits);
    fixed.problems = problemsOfText(container, fixed.text, later);
  }
  return fixed;
}
