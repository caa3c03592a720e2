import type { Policy } from '../fen/policy';
import { isUnmistakable960, type Context } from '../fen/record';
import { resolveLevels, skipsUnreachable, type RuleSettings } from '../rules/levels';
import { wholeOf } from '../text/spans';
import type { Nearby } from './add-faults';
import { namesOf } from './analyse-block';
import type { Container } from './container';
import { mayHoldDirective } from './directives';
import { locateLine } from './find/on-a-line';

/** What reaches a block from outside it: from the blocks above, from the whole file and from the options. */

export interface CheckOptions {
  /** From the weakest layer to the strongest. */
  rules: readonly RuleSettings[];
  variant?: string;
}

/** What is handed down from block to block. */
export interface Inherited {
  isAtTop: boolean;
  /** The variant that the last `fen-variant` comment names. */
  variant?: string;
}

export const AT_TOP: Inherited = { isAtTop: true };

export const isSameInheritance = (a: Inherited, b: Inherited): boolean =>
  a.isAtTop === b.isAtTop && a.variant === b.variant;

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
  const below = inherited.isAtTop ? { ...inherited, isAtTop: false } : inherited;
  if (!mayHoldDirective(text)) return { inherited, passedOn: below, ignoredInFile: NOTHING };
  const directives = container.directives(text);
  const variant = directives.findLast(({ kind }) => kind === 'variant')?.value.text;
  return {
    inherited,
    passedOn: variant === undefined ? below : { ...below, variant },
    ignoredInFile: directives.filter(({ kind }) => kind === 'ignore-file').map(namesOf),
  };
}

export interface BlockContext extends Context {
  inherited: Inherited;
  /** The lines round the block. They only help to explain a problem, and never decide whether there is one. */
  nearby?: () => Nearby;
}

/** How many of a file's records can show that it holds Chess960. */
const CHESS960_SAMPLE = 100;

function holdsChess960(policy: Policy, batches: Iterable<readonly string[]>): boolean {
  let records = 0;
  for (const lines of batches) {
    for (const line of lines) {
      const located = locateLine(line, wholeOf(line), policy);
      if (located && isUnmistakable960(located)) return true;
      if (located && ++records === CHESS960_SAMPLE) return false;
    }
  }
  return false;
}

/** What holds for every block. Only the first of the lines are read. */
export const fileContextOf = (
  { linePolicy }: Container,
  { rules, variant }: CheckOptions,
  lines: Iterable<readonly string[]>,
): Context => ({
  variant,
  mayBeChess960: linePolicy !== undefined && holdsChess960(linePolicy, lines),
  skipsUnreachable: skipsUnreachable(resolveLevels(rules, [])),
});

export const blockContextOf = (
  file: Context,
  { inherited, passedOn }: Heritage,
  nearby?: () => Nearby,
): BlockContext => ({
  variant: passedOn.variant ?? file.variant,
  mayBeChess960: file.mayBeChess960,
  skipsUnreachable: file.skipsUnreachable,
  inherited,
  nearby,
});
