import { Memo } from '../../text/memo';

/** From this many characters on, a block takes long enough for its analysis to be kept and taken up again. */
export const LARGE_BLOCK = 16_000;

/** Each may take a hundred times the memory of its text. */
const MOST_KEPT = 3;

/**
 * The analyses of the large blocks that were looked at last. An analysis that reuses a memo changes the objects of the
 * one before it, so a memo passes only from a block to the block that replaces it.
 */
export class LargeBlocks<Block, Analysed> {
  /** The latest first. */
  private kept: { block: Block; memo: Memo; analysed?: Analysed }[] = [];

  get isEmpty(): boolean {
    return this.kept.length === 0;
  }

  find(block: Block): Analysed | undefined {
    return this.kept.find((entry) => entry.block === block)?.analysed;
  }

  /** `successorOf` gives the block itself unless an edit has replaced it. */
  handOn(successorOf: (block: Block) => Block): void {
    this.kept = this.kept.map((entry) => {
      const block = successorOf(entry.block);
      return block === entry.block ? entry : { block, memo: entry.memo };
    });
  }

  analyse(block: Block, text: string, analyse: (memo: Memo) => Analysed): Analysed {
    const entry = this.kept.find((other) => other.block === block) ?? { block, memo: new Memo() };
    this.kept = [entry, ...this.kept.filter((other) => other.block !== block)].slice(0, MOST_KEPT);
    entry.memo.follow(text);
    return (entry.analysed = analyse(entry.memo));
  }
}
