import type { FenRecord } from '../../fen/record';
import { DEFAULT_LEVELS, type Levels } from '../../rules/levels';
import { CLAIMED_MATE_RULES } from '../../rules/mate/mate-rules';
import type { Problem, Rule } from '../../rules/rule';
import { UNREACHABLE_RULES, checkUnreachable } from '../../rules/unreachable';
import { DUPLICATE_POSITION } from '../../rules/whole-file';
import { wholeOf } from '../../text/spans';
import { analyseBlock, type BlockAnalysis } from '../analyse/analyse-block';
import type { Analysis } from '../analyse/analysis';
import type { Container } from '../split/container';
import type { BlockContext } from '../split/context';
import { mayHoldDirective } from '../split/directives';
import { sightingsIn } from '../whole-file/duplicates';
import type { Sighting } from '../whole-file/seen-positions';
import { checkVariantOfFile } from '../whole-file/survey';
import { checkMovesAndClaims } from './check-claims';
import { diagnoseRecords } from './diagnose-records';
import { anchorOf, checkDirective, silencerOf } from './silence';
import { cursorAt } from './typing/cursor';
import { problemsWhileTyping } from './typing/while-typing';

/** Finds the problems of an analysed block. The searches that cost the most run only for rules that are on. */

export interface Verdict {
  /** The block's problems in the order of the text, without those that its comments silence. */
  problems: readonly Problem[];
  /** The positions to compare with those of other blocks. Undefined unless duplicates are looked for. */
  sightings: Sighting[] | undefined;
  /** How many claims of mate the search could not decide. */
  undecided: number;
}

const isAnyOn = (rules: readonly Rule[], levels: Levels): boolean => rules.some((rule) => levels.has(rule));

/** The problems of each faulty record, including a proof that no game reaches it. */
function faultsOf({ recordProblems, sound }: Analysis, levels: Levels): Map<FenRecord, Problem[]> | undefined {
  let faults = recordProblems && new Map(recordProblems);
  for (const { record, census, checkers } of isAnyOn(UNREACHABLE_RULES, levels) ? sound : []) {
    const unreachable = checkUnreachable(record, census, checkers);
    if (unreachable) (faults ??= new Map()).set(record, [...(faults.get(record) ?? []), unreachable]);
  }
  return faults;
}

/** Checks a block. If the user is typing at `typingOffset`, problems that further typing could mend are left out. */
export function checkBlock(container: Container, block: BlockAnalysis, typingOffset?: number): Verdict {
  const { analysis, text, context } = block;
  const { levels = DEFAULT_LEVELS, inherited, likelyVariant } = context;
  const faults = faultsOf(analysis, levels);
  const ofMoves = checkMovesAndClaims(analysis, analysis.claims.length > 0 && isAnyOn(CLAIMED_MATE_RULES, levels));
  let { problems } = ofMoves;
  if (faults || problems.length > 0) problems = diagnoseRecords(block, faults, problems);
  if (likelyVariant && inherited.isAtTop)
    problems = [...checkVariantOfFile(container, text, likelyVariant), ...problems];
  const written = mayHoldDirective(text) ? container.directives(text, inherited.isAtTop) : undefined;
  if (written) problems = [...problems, ...written.flatMap(checkDirective)];
  if (typingOffset !== undefined)
    problems = problemsWhileTyping(cursorAt(analysis, text, typingOffset), problems, faults);
  const sightings = levels.has(DUPLICATE_POSITION) ? sightingsIn(analysis, text) : undefined;
  const ofTable = inherited.state?.directives?.map((directive) => ({ ...directive, target: wholeOf(text) }));
  if (written || ofTable) {
    const isSilenced = silencerOf([...(ofTable ?? []), ...(written ?? [])]);
    problems = problems.filter(
      (found) => !isSilenced(found.start, found.rule) && !isSilenced(anchorOf(found), found.rule),
    );
    for (const sighting of sightings ?? []) sighting.isSilenced = isSilenced(sighting.start, DUPLICATE_POSITION);
  }
  if (problems.length > 1) problems = problems.toSorted((a, b) => a.start - b.start);
  return { problems, sightings, undecided: ofMoves.undecided };
}

/** Analyses and checks a text that no driver holds, such as a block that a fix has just changed. */
export const problemsOfText = (container: Container, text: string, context: BlockContext): readonly Problem[] =>
  checkBlock(container, { text, context, analysis: analyseBlock(container, text, context) }).problems;
