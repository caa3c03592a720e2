import { changedSquares } from '../chess/board';
import { recordAfter, type FenRecord } from '../fen/record';
import type { Fen } from '../fen/types';
import { writeFen } from '../fen/write';
import { offeredFixes } from '../rules/offered-fixes';
import { groupOf, isGrave, type Fix, type Problem } from '../rules/rule';
import { SLIP_COST } from '../text/slips';
import { applyEdits, touches, type Edit, type Span } from '../text/spans';
import type { Evidence } from './evidence';
import { isGrammar, type Fault, type Guess } from './guess';
import { oneSlip } from './key-slips';
import { RepairSearch, type Repair } from './search';
import { wordingOf } from './wording';

/** Gives a record's problems their repairs, and lets the likeliest one say where the slip is and what it explains. */

export const MOST_REPAIRS = 5;
/** A repair that costs this much more than the best is ten thousand times less likely, and not worth a line. */
const WORTH_OFFERING = 9.2;
/** The best repair is clearly ahead if it is twenty times as likely as the next. */
const CLEARLY_AHEAD = 3;
/** A record with more is beyond guessing. */
const MOST_SEARCHED = 6;

const isGraveProblem = ({ rule }: Problem): boolean => isGrave(rule.level);
const withFixes = (problem: Problem, fixes: Problem['fixes']): Problem => ({ ...problem, fixes });

/** The rule's own fix, if it needs no guess and no common slip of one key would as well have led to this text. */
function safeFixOf(fault: Fault): Fix | undefined {
  const { record, problem } = fault;
  const fix = offeredFixes(record, problem).find(({ safe }) => safe);
  const board = fix && problem.start < record.fen.placement.end && recordAfter(record, fix.edits)?.fen.placement.board;
  if (!board) return fix;
  const isRival = (guess: Guess): boolean =>
    guess.cost < SLIP_COST.wrongKey && guess.board !== undefined && changedSquares(guess.board, board).length > 0;
  return oneSlip(fault).some(isRival) ? undefined : { title: fix.title, edits: fix.edits, safe: true, board };
}

function givesSameFen(record: FenRecord, fix: Fix, { after }: Repair): boolean {
  const fixed = recordAfter(record, fix.edits);
  return fixed !== undefined && writeFen(fixed.fen, false) === writeFen(after.fen, false);
}

/** A problem that lies within one field and is alone has been explained by its rule. Its search can wait until it is asked for. */
const needsExplaining = ({ problem, all }: Fault): boolean =>
  isGraveProblem(problem) &&
  (all.length > 1 ||
    ['placement', 'record'].includes(groupOf(problem.rule)) ||
    (!isGrammar(problem) && problem.squares !== undefined));

const toFix = (before: Fen, repair: Repair): Fix => ({
  title: wordingOf(before, repair).title,
  edits: repair.edits,
  board: repair.after.fen.placement.board,
});

/** A key that is missing has no text of its own, so the characters on either side are marked. */
function spanOfSlip({ start, end }: Edit, problem: Problem, fen: Fen): Span {
  if (start < end) return { start, end };
  const bounds = touches(problem, start) ? problem : { start: 0, end: fen.end };
  return { start: Math.max(start - 1, bounds.start), end: Math.min(end + 1, bounds.end) };
}

/** The problem as the best repair explains it, if that is clearly ahead. */
function pinpointed({ record: { fen }, problem }: Fault, search: RepairSearch, best: Repair): Problem {
  // Only a slip of a key takes its cause from the wording.
  const cause = best.isKeySlip ? wordingOf(fen, best).cause : best.cause;
  // Where the rule's own fix is the best, its message has said it all.
  const isKnown = problem.fixes?.().some(({ edits }) => applyEdits(fen.text, edits) === best.after.fen.text);
  if (!cause || isKnown || search.near(2, CLEARLY_AHEAD).length > 1) return problem;
  const span = best.isKeySlip ? spanOfSlip(best.edits[0], problem, fen) : problem;
  return { ...problem, start: span.start, end: span.end, message: `${problem.message} Probably ${cause}.` };
}

/** `explainsAll` if the best repair also mends the record's other problems. */
function withRepairs(fault: Fault, evidenceOf: () => Evidence): { result: Problem; explainsAll: boolean } {
  const { record, problem, all } = fault;
  const safeFix = safeFixOf(fault);
  const certain = safeFix && { result: withFixes(problem, () => [safeFix]), explainsAll: false };
  if (certain && all.length === 1) return certain;
  let known: RepairSearch | undefined;
  const search = (): RepairSearch => (known ??= new RepairSearch(fault, evidenceOf()));
  const best = needsExplaining(fault) ? search().near(1, 0).at(0) : undefined;
  const explainsAll =
    best !== undefined && all.length > 1 && best.left.every(({ rule }) => rule.level === 'information');
  if (certain && !explainsAll) return certain;
  const fixes = (most = MOST_REPAIRS): Fix[] =>
    search()
      .best(Math.min(most, MOST_REPAIRS), WORTH_OFFERING)
      .map((repair, index) => {
        const safe = index === 0 && safeFix !== undefined && givesSameFen(record, safeFix, repair);
        return Object.assign(toFix(record.fen, repair), { safe });
      });
  return { result: withFixes(best?.isSound ? pinpointed(fault, search(), best) : problem, fixes), explainsAll };
}

/** The problems of a record, in its own offsets, with the fixes that are on offer. One slip gives one problem. */
export function diagnose(record: FenRecord, all: readonly Problem[], evidenceOf: () => Evidence): Problem[] {
  const results: Problem[] = [];
  for (const problem of all) {
    if (problem.rule.isRepaired && all.length <= MOST_SEARCHED) {
      const { result, explainsAll } = withRepairs({ record, problem, all }, evidenceOf);
      if (explainsAll) return [result];
      results.push(result);
    } else results.push(withFixes(problem, () => offeredFixes(record, problem)));
  }
  return results;
}
