import { variantNamed } from '../../chess/variants';
import { isNotationName } from '../../pgn/languages';
import { CODES_AND_GROUPS } from '../../rules/catalog';
import { unknownCode } from '../../rules/file';
import { unknownVariant } from '../../rules/record/unknown-variant';
import { GROUPS, groupOf, type Problem, type Rule } from '../../rules/rule';
import { unknownNotation } from '../../rules/unknown-notation';
import { DUPLICATE_POSITION, LARGEST_BLOCK, tooLarge } from '../../rules/whole-file';
import { lastIndexUpTo } from '../../text/binary-search';
import { touches, type Span } from '../../text/spans';
import { addClaimsOfRows } from '../claims/find-claims';
import type { Container } from '../split/container';
import type { BlockContext } from '../split/context';
import { codesOf, mayHoldDirective, namesOf, type Directive } from '../split/directives';
import { problemsWhileTyping } from '../typing/while-typing';
import { sightingsIn } from '../whole-file/duplicates';
import { addLikelyVariant } from '../whole-file/survey';
import { emptyAnalysis, type Analysis } from './analysis';
import { diagnoseRecords } from './diagnose-records';

/** Where a problem's record starts, which may be a line above the problem. */
export const anchorOf = (problem: Problem): number => problem.record?.located.offset ?? problem.start;

function applyDirectives(analysis: Analysis, directives: Directive[]): void {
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
  // A fence that is silenced as a whole may hold silenced lines.
  const wide = silencers.filter(({ target }, index) => target.end >= silencers[index + 1]?.target.start);
  const isSilenced = (offset: number, rule: Rule): boolean => {
    const nearest = silencers[lastIndexUpTo(silencers.length, (index) => silencers[index].target.start, offset)];
    const around = wide[lastIndexUpTo(wide.length, (index) => wide[index].target.start, offset)];
    return [nearest, around].some(
      (found) =>
        found && touches(found.target, offset) && (found.names.has(rule.code) || found.names.has(groupOf(rule))),
    );
  };
  analysis.problems = analysis.problems.filter(
    (found) => !isSilenced(found.start, found.rule) && !isSilenced(anchorOf(found), found.rule),
  );
  for (const sighting of analysis.sightings ?? []) sighting.isSilenced = isSilenced(sighting.start, DUPLICATE_POSITION);
}

function checkDirectives(analysis: Analysis, directives: Directive[]): void {
  for (const directive of directives) {
    const { kind, value } = directive;
    if (kind === 'variant' && !variantNamed(value.text)) analysis.problems.push(unknownVariant(value, value.text));
    if (kind === 'notation' && !isNotationName(value.text)) analysis.problems.push(unknownNotation(value));
    for (const code of codesOf(directive)) {
      if (!CODES_AND_GROUPS.includes(code.text)) analysis.problems.push(unknownCode(code, CODES_AND_GROUPS));
    }
  }
}

/** A block's records, games and problems, in the order of the text and without those that its comments silence. */
export function analyseBlock(
  container: Container,
  text: string,
  context: BlockContext,
  typingOffset?: number,
): Analysis {
  const isRefused = context.refusesHugeBlocks && text.length > LARGEST_BLOCK && container.isCostly?.(text);
  const analysis = isRefused ? { ...emptyAnalysis(), problems: [tooLarge(text)] } : container.analyse(text, context);
  if (context.wantsOnlyPositions) return analysis;
  if (container.isRow) addClaimsOfRows(analysis, text, container.isRow);
  if (analysis.recordProblems || analysis.problems.length > 0) diagnoseRecords(analysis, text, context);
  if (context.findsDuplicates) analysis.sightings = sightingsIn(analysis, text);
  if (context.likelyVariant && context.inherited.isAtTop)
    addLikelyVariant(analysis, container, text, context.likelyVariant);
  const directives = mayHoldDirective(text) ? container.directives(text, context.inherited.isAtTop) : undefined;
  if (directives) checkDirectives(analysis, directives);
  if (typingOffset !== undefined) analysis.problems = problemsWhileTyping(analysis, text, typingOffset);
  if (directives) applyDirectives(analysis, directives);
  if (analysis.problems.length > 1) analysis.problems.sort((a, b) => a.start - b.start);
  return analysis;
}
