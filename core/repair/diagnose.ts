import { recordAfter, type FenRecord } from '../fen/record';
import type { Fen } from '../fen/types';
import { writeFen } from '../fen/write';
import { offeredFixes } from '../rules/offered-fixes';
import { groupOf, isGrave, type Fix, type Problem } from '../rules/rule';
import { applyEdits, touches, type Edit, type Span } from '../text/spans';
import { LONGEST_MESSAGE } from '../text/wording';
import type { Evidence } from './evidence';
import { isGrammar, type RepairTarget } from './guess';
import { afterPasteFixes, pasteRepair, type PasteRepair } from './paste';
import { safeFixOf } from './safe-fix';
import { RepairSearch, type Repair } from './search';
import { explainedAsTranslated } from './translated';
import { explainedAsUpsideDown, isOriented } from './upside-down';
import { wordingOf } from './wording';
import { dropsWords } from './words';

/** Gives a record's problems their repairs, and uses the likeliest to locate the slip and name its cause. */

export const MOST_REPAIRS = 5;
/** A repair that costs this much more than the best is ten thousand times less likely, and not worth a line. */
const WORTH_OFFERING = 9.2;
/** The best repair is clearly ahead if it is twenty times as likely as the next. */
const CLEARLY_AHEAD = 3;
/** No repair is searched for in a record with more problems than this. */
const MOST_SEARCHED = 6;

const isGraveProblem = ({ rule }: Problem): boolean => isGrave(rule.level);
const withFixes = (problem: Problem, fixes: Problem['fixes']): Problem => ({ ...problem, fixes });

function givesSameFen(record: FenRecord, fix: Fix, { after }: Repair): boolean {
  const fixed = recordAfter(record, fix.edits);
  return fixed !== undefined && writeFen(fixed.fen, false) === writeFen(after.fen, false);
}

/** Whether to search now, to improve the message. A lone problem within one field is clear enough without. */
const needsExplaining = ({ problem, all }: RepairTarget): boolean =>
  isGraveProblem(problem) &&
  (all.length > 1 ||
    ['placement', 'record'].includes(groupOf(problem.rule)) ||
    (!isGrammar(problem) && problem.squares !== undefined));

const toFix = (before: Fen, repair: Repair): Fix => ({
  title: wordingOf(before, repair).title,
  edits: repair.edits,
  board: repair.after.fen.placement.board,
  isNeverInBulk: dropsWords(before, repair.after.fen),
});

function withCause(problem: Problem, cause: string): Problem {
  const message = `${problem.message} Probably ${cause}.`;
  return message.length <= LONGEST_MESSAGE ? { ...problem, message } : problem;
}

/** The span to underline for a slip. A missing character has no span, so those on either side are underlined. */
function spanOfSlip({ start, end }: Edit, problem: Problem, fen: Fen): Span {
  if (start < end) return { start, end };
  const bounds = touches(problem, start) ? problem : { start: 0, end: fen.end };
  return { start: Math.max(start - 1, bounds.start), end: Math.min(end + 1, bounds.end) };
}

/**
 * If the best repair is clearly ahead, adds its cause to the problem's message and, for a typing slip, moves the
 * underline to the slip. Otherwise the problem is returned unchanged.
 */
function pinpointed({ record: { fen }, problem }: RepairTarget, search: RepairSearch, best: Repair): Problem {
  // A key slip's cause is worded from its edit. Other guesses bring their own.
  const cause = best.isKeySlip ? wordingOf(fen, best).cause : best.cause;
  // If the best repair is the rule's own fix, the rule's message already names the cause.
  const isKnown = problem.fixes?.().some(({ edits }) => applyEdits(fen.text, edits) === best.after.fen.text);
  if (!cause || isKnown || search.near(2, CLEARLY_AHEAD).length > 1) return problem;
  const span = best.isKeySlip ? spanOfSlip(best.edits[0], problem, fen) : problem;
  return withCause({ ...problem, start: span.start, end: span.end }, cause);
}

interface Diagnosis {
  result: Problem;
  /** The best repair also mends the record's other problems. */
  explainsAll: boolean;
}

function withRepairs(target: RepairTarget, evidenceOf: () => Evidence): Diagnosis {
  const { record, problem, all } = target;
  const safeFix = safeFixOf(target);
  const certain = safeFix && { result: withFixes(problem, () => [safeFix]), explainsAll: false };
  if (certain && all.length === 1) return certain;
  let known: RepairSearch | undefined;
  const search = (): RepairSearch => (known ??= new RepairSearch(target, evidenceOf()));
  const best = needsExplaining(target) ? search().near(1, 0).at(0) : undefined;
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
  return { result: withFixes(best?.isSound ? pinpointed(target, search(), best) : problem, fixes), explainsAll };
}

function withOfferedFixes(target: RepairTarget, evidenceOf: () => Evidence): Diagnosis {
  const { record, problem, all } = target;
  if (problem.rule.hasRepairs && all.length <= MOST_SEARCHED) return withRepairs(target, evidenceOf);
  return { result: withFixes(problem, () => offeredFixes(record, problem)), explainsAll: false };
}

/**
 * The problems that a paste has caused, each offering the paste's fixes first. Those with a safe fix are all kept. The
 * others come from misread fields, so only the first error or warning among them is reported.
 */
function ofPaste(
  record: FenRecord,
  all: readonly Problem[],
  paste: PasteRepair,
  evidenceOf: () => Evidence,
): Problem[] {
  const { text } = record.fen;
  const plainTexts = paste.fixes.map(({ edits }) => applyEdits(text, edits));
  const isOther = ({ edits }: Fix): boolean => !plainTexts.includes(applyEdits(text, edits));
  const mended = all.filter(paste.mends).map((problem) => ({ problem, safe: safeFixOf({ record, problem, all }) }));
  const unexplained = mended.find(({ problem, safe }) => !safe && isGraveProblem(problem));
  return mended.flatMap(({ problem, safe }) => {
    if (safe) return withFixes(problem, () => afterPasteFixes(paste.fixes, [safe], text));
    if (problem !== unexplained?.problem) return [];
    const others = (): Fix[] => withOfferedFixes({ record, problem, all }, evidenceOf).result.fixes?.() ?? [];
    // If the rule's own fix gives the same text as the paste's, the rule's message already names the cause.
    const explained = offeredFixes(record, problem).every(isOther) ? withCause(problem, paste.cause) : problem;
    return withFixes(explained, (most = MOST_REPAIRS) =>
      afterPasteFixes(paste.fixes, most > 1 ? others() : [], text).slice(0, most),
    );
  });
}

/** The problems of a record, in its own offsets, with the fixes that are on offer. One slip gives one problem. */
export function diagnose(record: FenRecord, all: readonly Problem[], evidenceOf: () => Evidence): Problem[] {
  const translated = explainedAsTranslated(record);
  if (translated) return [translated];
  const upsideDown = explainedAsUpsideDown(record, all);
  const paste = pasteRepair(record, all, evidenceOf);
  const results: Problem[] = [];
  if (upsideDown) results.push(upsideDown);
  else if (paste) results.push(...ofPaste(record, all, paste, evidenceOf));
  for (const problem of all) {
    if (upsideDown ? isOriented(problem) : paste?.mends(problem)) continue;
    const { result, explainsAll } = withOfferedFixes({ record, problem, all }, evidenceOf);
    if (explainsAll) return [result];
    results.push(result);
  }
  return results;
}
