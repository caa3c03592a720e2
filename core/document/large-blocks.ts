import { Memo } from '../text/memo';
import type { Block } from './blocks';

/** From this many characters on, a block takes long enough for its analysis to be kept and taken up again. */
export const LARGE_BLOCK = 16_000;

/** Each may hold a hundred times its text. */
const MOST_KEPT = 3;
const LEAST_LIKENESS = 0.3;

/** The analyses of the large blocks that were looked at last. */
export class LargeBlocks<T extends { block: Block }> {
  /** The latest first. */
  private kept: { memo: Memo; analysed: T | undefined }[] = [];

  get isEmpty(): boolean {
    return this.kept.length === 0;
  }

  /** A block loses its findings when anything changes that its analysis depends on. */
  find(block: Block): T | undefined {
    return block.findings && this.kept.find(({ analysed }) => analysed?.block === block)?.analysed;
  }

  /** With the memo of the block that the text most resembles, which is as a rule its earlier version. */
  analyse(text: string, analyse: (memo: Memo) => T): T {
    const likeness = this.kept.map(({ memo }) => memo.likenessTo(text));
    const entry = this.kept[likeness.indexOf(Math.max(LEAST_LIKENESS, ...likeness))] ?? { memo: new Memo() };
    this.kept = [entry, ...this.kept.filter((other) => other !== entry)].slice(0, MOST_KEPT);
    entry.memo.follow(text);
    return (entry.analysed = analyse(entry.memo));
  }
}
