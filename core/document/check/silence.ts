import { variantNamed } from '../../chess/variants';
import { isNotationName } from '../../pgn/languages';
import { CODES_AND_GROUPS } from '../../rules/catalog';
import { unknownCode } from '../../rules/file';
import { unknownVariant } from '../../rules/record/unknown-variant';
import { GROUPS, groupOf, type Problem, type Rule } from '../../rules/rule';
import { unknownNotation } from '../../rules/unknown-notation';
import { lastIndexUpTo } from '../../text/binary-search';
import { touches, type Span } from '../../text/spans';
import { codesOf, namesOf, type Directive } from '../split/directives';

/** What a block's directives do to its problems. */

/** Where a problem's record starts, which may be a line above the problem. */
export const anchorOf = (problem: Problem): number => problem.record?.located.offset ?? problem.start;

/** Gives a test of whether a `fen-ignore-next-line` comment silences a rule at an offset. */
export function silencerOf(directives: readonly Directive[]): (offset: number, rule: Rule) => boolean {
  // Directives in a row share their target, which lies below them all.
  const targets = new Map<number, { target: Span; names: Set<string> }>();
  for (const directive of directives) {
    const { target } = directive;
    if (!target) continue;
    const names = targets.get(target.start)?.names ?? new Set();
    const named = namesOf(directive);
    for (const name of named.length > 0 ? named : GROUPS) names.add(name);
    targets.set(target.start, { target, names });
  }
  const silencers = [...targets.values()].sort((a, b) => a.target.start - b.target.start);
  // A fence that is silenced as a whole may hold silenced lines, so the nearest target is not the only one to test.
  const wide = silencers.filter(({ target }, index) => target.end >= silencers[index + 1]?.target.start);
  return (offset, rule) => {
    const nearest = silencers[lastIndexUpTo(silencers.length, (index) => silencers[index].target.start, offset)];
    const around = wide[lastIndexUpTo(wide.length, (index) => wide[index].target.start, offset)];
    return [nearest, around].some(
      (found) =>
        found && touches(found.target, offset) && (found.names.has(rule.code) || found.names.has(groupOf(rule))),
    );
  };
}

export function checkDirective(directive: Directive): Problem[] {
  const { kind, value } = directive;
  if (kind === 'variant') return variantNamed(value.text) ? [] : [unknownVariant(value, value.text)];
  if (kind === 'notation') return isNotationName(value.text) ? [] : [unknownNotation(value)];
  const unknown = codesOf(directive).filter(({ text }) => !CODES_AND_GROUPS.includes(text));
  return unknown.map((code) => unknownCode(code, CODES_AND_GROUPS));
}
