import type { Context } from '../../fen/record';
import type { Levels, RuleSettings } from '../../rules/levels';
import type { Story } from '../placing/story';
import type { Directive, VariantAndNotation } from './directives';

/** What reaches a block from outside it: from the options, from the whole file and from the blocks above. */

/** What a comment names wins over the options. */
export const namedBy = (comments: VariantAndNotation, options: VariantAndNotation = {}): VariantAndNotation => ({
  variant: comments.variant ?? options.variant,
  notation: comments.notation ?? options.notation,
});

export interface CheckOptions extends VariantAndNotation {
  /** The layers of rule settings. A later layer overrides an earlier one. */
  rules: readonly RuleSettings[];
}

/** What one block hands down to the next, including what the last `fen-variant` and `fen-notation` comments name. */
export interface Inherited extends VariantAndNotation {
  isAtTop: boolean;
  /** What the container keeps track of, such as a table's header. Two states are equal if their keys are. */
  state?: {
    key: string;
    /** The comments above a Markdown table that silence all its rows. */
    directives?: readonly Directive[];
  };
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

export interface BlockContext extends Context {
  inherited: Inherited;
  /** The variant and the notation as the options name them, before any comment overrides them. */
  namedInOptions?: VariantAndNotation;
  /** The variant in which most of the file's positions would be sound, although they fail as standard chess. */
  likelyVariant?: string;
  /** The rules that the settings turn on; by default, the usual ones. */
  levels?: Levels;
  /** The lines round the block. They only help to explain a problem, and never decide whether there is one. */
  nearby?: () => Nearby;
  /** In Markdown: what the blocks above have shown, which moves may continue from. */
  story?: Story;
}
