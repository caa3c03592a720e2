import type { Related, Rule } from '../rules/rule';
import type { Span } from '../text/spans';

/** A problem without its closures, which would keep the whole parsed block alive. */
export interface Finding extends Span {
  rule: Rule;
  message: string;
  related?: Related[];
}

/** Of a block's findings, at least their rules. */
export type Verdict = readonly Finding[] | readonly { rule: Rule }[];

const BRIEF = new Map<string, Verdict>();
/** Longer lists are too rarely alike. */
const LONGEST_SHARED = 3;

/** Only the rules, in a list that blocks share, for a file with more problems than are worth their memory. */
export function briefVerdict(findings: readonly Finding[]): Verdict {
  const make = (): Verdict => findings.map(({ rule }) => ({ rule }));
  if (findings.length > LONGEST_SHARED) return make();
  const key = findings.map(({ rule }) => rule.code).join();
  const verdict = BRIEF.get(key) ?? make();
  BRIEF.set(key, verdict);
  return verdict;
}

export const isDetailed = (verdict: Verdict): verdict is readonly Finding[] =>
  verdict.length === 0 || 'message' in verdict[0];

/** What the blocks of a text have found between them, so that a keystroke need not visit them all. */
export class Tally<Block extends { findings: Verdict | undefined }> {
  uncheckedCount = 0;
  readonly flagged = new Set<Block>();
  readonly countByRule = new Map<Rule, number>();

  add(block: Block): void {
    this.count(block, 1);
    if (block.findings?.length) this.flagged.add(block);
  }

  remove(block: Block): void {
    this.count(block, -1);
    if (block.findings?.length) this.flagged.delete(block);
  }

  private count({ findings }: Block, sign: 1 | -1): void {
    if (!findings) this.uncheckedCount += sign;
    else for (const { rule } of findings) this.countByRule.set(rule, (this.countByRule.get(rule) ?? 0) + sign);
  }
}
