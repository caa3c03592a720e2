import type { Known } from './known';

/** Gives a block what the blocks above it have shown, and works that out for those that have not been analysed. */

/** What a block has for those below it. Only what `moves` show depends in turn on the blocks above. */
export type Showing = 'moves' | 'other' | 'nothing';

export interface Remembered {
  showing?: Showing;
  known?: readonly Known[];
}

/** The blocks of one text. */
export interface Chain<Block extends Remembered> {
  /** From the nearest to the first. */
  above(block: Block): Iterable<Block>;
  showingOf(block: Block): Showing;
  /** `looksBack` is false if the blocks above cannot change the result. */
  analyse(block: Block, looksBack: boolean): readonly Known[];
}

const NOTHING: readonly Known[] = [];

export function knownIn<Block extends Remembered>(chain: Chain<Block>, block: Block): readonly Known[] {
  if (block.known) return block.known;
  const showingOf = (other: Block): Showing => (other.showing ??= chain.showingOf(other));
  if (showingOf(block) === 'nothing') return (block.known = NOTHING);
  if (showingOf(block) === 'other') return (block.known = chain.analyse(block, false));
  // From the top down, since recursion through a long game would overflow the stack.
  const waiting = [...chain.above(block)].filter((other) => !other.known && showingOf(other) === 'moves');
  for (const other of waiting.reverse()) other.known = chain.analyse(other, true);
  return (block.known = chain.analyse(block, true));
}

export function* knownAbove<Block extends Remembered>(chain: Chain<Block>, block: Block): Generator<readonly Known[]> {
  for (const other of chain.above(block)) yield knownIn(chain, other);
}
