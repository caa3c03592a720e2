import type { Context } from '../../fen/record';
import type { RuleSettings } from '../../rules/levels';
import type { Memo } from '../../text/memo';
import type { Analysis } from '../analyse/analysis';
import type { Known } from '../placing/known';

/** What reaches a block from outside it: from the options, from the whole file and from the blocks above. */

/** What the options name for a whole file, and a comment for the rest of it. */
export type Named = Pick<Context, 'variant' | 'notation'>;

/** What a comment names wins over the options. */
export const namedBy = (comments: Named, options: Named = {}): Named => ({
  variant: comments.variant ?? options.variant,
  notation: comments.notation ?? options.notation,
});

export interface CheckOptions extends Named {
  /** From the weakest layer to the strongest. */
  rules: readonly RuleSettings[];
  /** An editor is told that a block is too large, where the command line takes the time to check it. */
  refusesHugeBlocks?: boolean;
}

/** What one block hands down to the next, including what the last `fen-variant` and `fen-notation` comments name. */
export interface Inherited extends Named {
  isAtTop: boolean;
  /** What the container keeps track of, such as a table's header. It is compared by its `key`. */
  state?: { key: string };
}

export const AT_TOP: Inherited = { isAtTop: true };

/** How many lines above and below a block are searched for a position that its own may follow from. */
export const NEARBY_LINES = 8;

/** The lines outside a block, the nearest first. */
export interface Nearby {
  above: readonly string[];
  below: readonly string[];
}

export const nearbyIn = (lines: readonly string[], from: number, to: number): Nearby => ({
  above: lines.slice(Math.max(from - NEARBY_LINES, 0), from).reverse(),
  below: lines.slice(to, to + NEARBY_LINES),
});

/** What a pass over a whole text will read of each analysis, if not all. */
export interface Interest extends Pick<Context, 'wantsOnlyPositions'> {
  /** Nobody will read the records and games, so they need not all be kept. */
  wantsOnlyProblems?: boolean;
}

export interface BlockContext extends Context, Interest {
  inherited: Inherited;
  /** What the options name, without regard to comments. */
  namedInOptions?: Named;
  /** The variant in which most of the file's positions would be sound, although they fail as standard chess. */
  likelyVariant?: string;
  findsDuplicates?: boolean;
  refusesHugeBlocks?: boolean;
  /** The lines round the block. They only help to explain a problem, and never decide whether there is one. */
  nearby?: () => Nearby;
  /** What each earlier block has shown, from the nearest to the first. */
  above?: () => Iterable<readonly Known[]>;
  memo?: Memo;
  /** Called after each game of a PGN file, since one line may hold a whole database. It may empty the analysis. */
  afterGame?: (analysis: Analysis) => void;
}

/** For an analysis that is made only to learn what its block shows. */
export const contextOfRecalling = (context: BlockContext, looksBack: boolean): BlockContext => ({
  ...context,
  skipsUnreachable: true,
  skipsMates: true,
  above: looksBack ? context.above : undefined,
});
