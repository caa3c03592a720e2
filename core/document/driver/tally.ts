import type { Related, Rule } from '../../rules/rule';
import type { Span } from '../../text/spans';

/** A problem without its closures, which would keep the whole parsed block alive. */
export interface StoredProblem extends Span {
  rule: Rule;
  message: string;
  related?: Related[];
}

/** A block's problems in full, or only their rules. */
export type BlockProblems = readonly StoredProblem[] | readonly { rule: Rule }[];

const BRIEF = new Map<string, BlockProblems>();
/** Only lists up to this length are shared between blocks, since longer ones rarely repeat. */
const LONGEST_SHARED = 3;

/** Reduces problems to their rules, to save memory in a file with very many. Blocks share equal short lists. */
export function rulesOnly(problems: readonly StoredProblem[]): BlockProblems {
  const make = (): BlockProblems => problems.map(({ rule }) => ({ rule }));
  if (problems.length > LONGEST_SHARED) return make();
  const key = problems.map(({ rule }) => rule.code).join();
  const stored = BRIEF.get(key) ?? make();
  BRIEF.set(key, stored);
  return stored;
}

export const isDetailed = (stored: BlockProblems): stored is readonly StoredProblem[] =>
  stored.length === 0 || 'message' in stored[0];

interface Checked {
  problems: BlockProblems | undefined;
  staleProblems?: BlockProblems;
}

export const shownProblemsOf = ({ problems, staleProblems }: Checked): BlockProblems => problems ?? staleProblems ?? [];

/** Running totals of all blocks' problems, so that a keystroke need not visit every block. */
export class Tally<Block extends Checked> {
  uncheckedCount = 0;
  /** How many of the unchecked blocks still show their last problems. */
  staleCount = 0;
  readonly flagged = new Set<Block>();
  readonly countByRule = new Map<Rule, number>();

  add(block: Block): void {
    this.count(block, 1);
    if (shownProblemsOf(block).length > 0) this.flagged.add(block);
  }

  remove(block: Block): void {
    this.count(block, -1);
    if (shownProblemsOf(block).length > 0) this.flagged.delete(block);
  }

  private count(block: Block, sign: 1 | -1): void {
    if (!block.problems) this.uncheckedCount += sign;
    if (block.staleProblems) this.staleCount += sign;
    for (const { rule } of shownProblemsOf(block)) this.countByRule.set(rule, (this.countByRule.get(rule) ?? 0) + sign);
  }
}
