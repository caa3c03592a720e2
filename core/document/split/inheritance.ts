import type { Story } from '../placing/story';
import type { Container } from './container';
import { AT_TOP, namedBy, type BlockContext, type Inherited, type Nearby } from './context';
import { mayHoldDirective, namedIn, namesOf } from './directives';

/** What a block gets from those above it, and what it gives to the others. Most blocks share one such value. */
export interface Inheritance {
  inherited: Inherited;
  /** What the next block inherits. The variant and the notation in it also hold for this block itself. */
  passedOn: Inherited;
  /** The codes and groups of each `fen-ignore-file` comment in the block. */
  ignoredInFile: readonly string[][];
}

export const isSameInherited = (a: Inherited, b: Inherited): boolean =>
  a.isAtTop === b.isAtTop && a.variant === b.variant && a.notation === b.notation && a.state?.key === b.state?.key;

/** A stand-in for the block above, which only passes `inherited` on. */
export const handingDown = (inherited = AT_TOP): Inheritance => ({ inherited, passedOn: inherited, ignoredInFile: [] });

/** Works out a block's inheritance without analysing the block, so that it is cheap enough for every block. */
export function inheritanceOf(container: Container, text: string, above: Inheritance): Inheritance {
  const inherited = above.passedOn;
  const directives = mayHoldDirective(text) ? container.directives(text, inherited.isAtTop) : undefined;
  const here = directives ? { ...inherited, ...namedBy(namedIn(directives), inherited) } : inherited;
  const state = container.stateAfter?.(text, here);
  const passedOn = here.isAtTop || state !== here.state ? { ...here, isAtTop: false, state } : here;
  if (!directives && passedOn === above.inherited && above.ignoredInFile.length === 0) return above;
  return {
    inherited,
    passedOn,
    ignoredInFile: directives?.filter(({ kind }) => kind === 'ignore-file').map(namesOf) ?? [],
  };
}

/** Builds a block's context from the context of the file's top, which is the first argument, and its inheritance. */
export const blockContextOf = (
  { variant, notation, fileLanguage, mayBeChess960, namedInOptions, likelyVariant, levels }: BlockContext,
  { inherited, passedOn }: Inheritance,
  nearby?: () => Nearby,
  story?: Story,
): BlockContext => ({
  variant: passedOn.variant ?? variant,
  notation: passedOn.notation ?? notation,
  fileLanguage,
  mayBeChess960,
  namedInOptions,
  likelyVariant,
  levels,
  inherited,
  nearby,
  story,
});
