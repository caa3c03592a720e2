import { isUnmistakable960, type Context } from '../fen/record';
import { resolveLevels, skipsUnreachable, type RuleSettings } from '../rules/levels';
import { DUPLICATE_POSITION } from '../rules/whole-file';
import type { Memo } from '../text/memo';
import type { Nearby } from './add-faults';
import { namesOf } from './analyse-block';
import type { Container } from './container';
import { mayHoldDirective } from './directives';
import { sampleOf, variantFitting } from './survey';

/** What reaches a block from outside it: from the blocks above, from the whole file and from the options. */

export interface CheckOptions {
  /** From the weakest layer to the strongest. */
  rules: readonly RuleSettings[];
  variant?: string;
  /** For a caller that others wait for. */
  refusesHugeBlocks?: boolean;
}

/** What is handed down from block to block. */
export interface Inherited {
  isAtTop: boolean;
  /** The variant that the last `fen-variant` comment names. */
  variant?: string;
  /** What the container keeps track of, such as a table's header. It is compared by its `key`. */
  state?: { key: string };
}

export const AT_TOP: Inherited = { isAtTop: true };

export const isSameInheritance = (a: Inherited, b: Inherited): boolean =>
  a.isAtTop === b.isAtTop && a.variant === b.variant && a.state?.key === b.state?.key;

export interface Heritage {
  inherited: Inherited;
  /** For the next block. A variant that is named here also holds for this block itself. */
  passedOn: Inherited;
  /** The codes and groups of each `fen-ignore-file` comment in the block. */
  ignoredInFile: readonly string[][];
}

const NOTHING: readonly string[][] = [];

/** Needs no analysis of the block, so it is cheap enough for every block of a file. */
export function heritageOf(container: Container, text: string, inherited: Inherited): Heritage {
  const directives = mayHoldDirective(text) ? container.directives(text) : undefined;
  const variant = directives?.findLast(({ kind }) => kind === 'variant')?.value.text;
  const here = variant === undefined ? inherited : { ...inherited, variant };
  const state = container.stateAfter?.(text, here);
  return {
    inherited,
    passedOn: here.isAtTop || state !== here.state ? { ...here, isAtTop: false, state } : here,
    ignoredInFile: directives?.filter(({ kind }) => kind === 'ignore-file').map(namesOf) ?? NOTHING,
  };
}

/** What holds for every block. */
export interface FileContext extends Context {
  findsDuplicates?: boolean;
  refusesHugeBlocks?: boolean;
  /** Nobody will read the records and games, so they need not all be kept. */
  wantsOnlyProblems?: boolean;
  /** The variant that would make sound what mostly fails as standard chess. */
  likelyVariant?: string;
}

export interface BlockContext extends FileContext {
  inherited: Inherited;
  /** What holds where no `fen-variant` comment does. */
  variantOfFile?: string;
  /** The lines round the block. They only help to explain a problem, and never decide whether there is one. */
  nearby?: () => Nearby;
  memo?: Memo;
}

/** Only the first of the lines are read. */
export function fileContextOf(
  container: Container,
  { rules, variant, refusesHugeBlocks }: CheckOptions,
  lines: Iterable<readonly string[]>,
): FileContext {
  const levels = resolveLevels(rules, []);
  const sample = sampleOf(container, lines);
  const context = { variant, mayBeChess960: sample.located.some(isUnmistakable960) };
  return {
    ...context,
    skipsUnreachable: skipsUnreachable(levels),
    refusesHugeBlocks,
    findsDuplicates: levels.has(DUPLICATE_POSITION),
    likelyVariant: variantFitting(sample, context, levels),
  };
}

export const blockContextOf = (
  file: FileContext,
  { inherited, passedOn }: Heritage,
  nearby?: () => Nearby,
): BlockContext => ({
  variant: passedOn.variant ?? file.variant,
  variantOfFile: file.variant,
  mayBeChess960: file.mayBeChess960,
  skipsUnreachable: file.skipsUnreachable,
  findsDuplicates: file.findsDuplicates,
  refusesHugeBlocks: file.refusesHugeBlocks,
  wantsOnlyProblems: file.wantsOnlyProblems,
  likelyVariant: file.likelyVariant,
  inherited,
  nearby,
});
