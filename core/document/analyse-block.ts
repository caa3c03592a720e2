import { variantNamed } from '../chess/variants';
import { CODES_AND_GROUPS } from '../rules/catalog';
import { codesIn, unknownCode } from '../rules/file';
import { covers } from '../rules/levels';
import { unknownVariant } from '../rules/record/unknown-variant';
import type { Problem } from '../rules/rule';
import { touches, type Token } from '../text/spans';
import { addFaults } from './add-faults';
import type { Analysis } from './block-analysis';
import type { Container } from './container';
import { mayHoldDirective, type Directive } from './directives';
import type { BlockContext } from './inheritance';

/** Where a problem's record starts, which may be a line above the problem. */
export const anchorOf = (problem: Problem): number => problem.record?.located.offset ?? problem.start;

/** The codes and groups to ignore; none means all. */
const codesOf = ({ kind, value }: Directive): Token[] => (kind === 'variant' ? [] : codesIn(value, CODES_AND_GROUPS));

export const namesOf = (directive: Directive): string[] => codesOf(directive).map(({ text }) => text);

function applyDirectives(analysis: Analysis, directives: Directive[]): void {
  const silencers = directives.flatMap((directive) =>
    directive.target ? { target: directive.target, names: namesOf(directive) } : [],
  );
  const isSilenced = (found: Problem): boolean =>
    silencers.some(
      ({ target, names }) =>
        (touches(target, found.start) || touches(target, anchorOf(found))) && covers(names, found.rule),
    );
  analysis.problems = analysis.problems.filter((found) => !isSilenced(found));
  for (const directive of directives) {
    const { kind, value } = directive;
    if (kind === 'variant' && !variantNamed(value.text)) analysis.problems.push(unknownVariant(value, value.text));
    for (const code of codesOf(directive)) {
      if (!CODES_AND_GROUPS.includes(code.text)) analysis.problems.push(unknownCode(code, CODES_AND_GROUPS));
    }
  }
}

/** A block's records, games and problems, in the order of the text and without those that its comments silence. */
export function analyseBlock(container: Container, text: string, context: BlockContext): Analysis {
  const analysis = container.analyse(text, context);
  if (analysis.faults) addFaults(analysis, context);
  if (mayHoldDirective(text)) applyDirectives(analysis, container.directives(text));
  if (analysis.problems.length > 1) analysis.problems.sort((a, b) => a.start - b.start);
  return analysis;
}
