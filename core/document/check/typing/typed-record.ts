import { toBlockSpan } from '../../../fen/located';
import { hasOperations } from '../../../fen/operations';
import { ranksOf } from '../../../fen/ranks';
import { VARIANT_STARTS, readRecord, type FenRecord } from '../../../fen/record';
import type { Fen } from '../../../fen/types';
import { checkRecord, examine } from '../../../rules/check-record';
import { ENDS_EARLY, unfinished } from '../../../rules/record/unfinished';
import { groupOf, isGrave, type Fix, type Problem, type Rule } from '../../../rules/rule';
import { toBlockProblem, type Analysis } from '../../analyse/analysis';
import { suffixesOf } from './endings';

/** A problem of a FEN that is being typed is held back if some ending removes it and brings no new problem. */

export interface TypedRecord {
  record: FenRecord;
  /** The record's text, with any spaces or slash that have been typed between its end and the cursor. */
  text: string;
}

/** Typed text that the parser does not yet count as part of the FEN: spaces, or in prose a slash after a rank. */
const NOT_YET_READ = /^(?:[ \t]*|\/)$/;

/** Returns the record that ends at the cursor. An edit in the middle of a record holds back none of its problems. */
export function typedRecordAt({ records }: Analysis, blockText: string, cursor: number): TypedRecord | undefined {
  const record = records.findLast(({ located }) => located.offset <= cursor);
  if (!record) return undefined;
  const { fen, located } = record;
  const own = located.policy.isDeclared ? fen.text : fen.text.slice(0, fen.end);
  const { end } = toBlockSpan(located, { start: 0, end: own.length });
  const after = blockText.slice(end, cursor);
  return cursor >= end && NOT_YET_READ.test(after) ? { record, text: own + after } : undefined;
}

const FIELD_ENDINGS = [
  // The last key of a castling field, an en passant square, a score, a pocket, or the `//` of a comment.
  ...'KQkqABCDEFGHabcdefgh3601]/',
  // A result, a score in brackets, Three-check's counts and an EPD operation.
  ...suffixesOf('1/2-1/2', '.5', '0]', '+0+0', 'op 0;'),
  '[]',
];
/** These digits are tried after the move number, to make it too high to conflict with the clock or the position. */
const MORE_DIGITS = '000';

const endsEarly = ({ rule }: Problem): boolean => ENDS_EARLY.includes(rule);

const withEnding = ({ record: { located, context }, text }: TypedRecord, ending: string): FenRecord | undefined =>
  readRecord({ ...located, text: text + ending, placementEnd: undefined }, context);

const problemsOf = (record: FenRecord): Problem[] => examine(record).problems.filter((found) => !endsEarly(found));

/**
 * True if operations or a comment follow a FEN that has neither four fields nor six. Further typing at the end cannot
 * add the missing fields.
 */
const isCutOff = (fen: Fen): boolean =>
  fen.tail < fen.text.length && !fen.fullmove && !(fen.enPassant && !fen.halfmove);

/** Returns the shortest list, and of equally short lists the first. */
const shortestOf = (lists: Problem[][]): Problem[] => lists.sort((a, b) => a.length - b.length)[0] ?? [];

/** The text that fills an unfinished placement with empty squares. Undefined for any other text. */
function restOfBoard(fen: Fen, text: string): string | undefined {
  const { ranks } = ranksOf(fen);
  const isBare = text.length <= fen.placement.end || text.slice(fen.placement.end) === '/';
  const isWord = ranks.length === 1 && ranks[0].cells.some(({ kind }) => kind === 'unknown');
  if (!isBare || isWord) return undefined;
  const beginsRank = text.length > fen.placement.end;
  const [rankCount, width] = beginsRank ? [ranks.length + 1, 0] : [ranks.length, ranks[ranks.length - 1].width];
  if (rankCount > 8 || (rankCount === 8 && width >= 8)) return undefined;
  // Two digits in a row are an error, so after a digit the filling starts with a piece.
  const piece = width < 8 && /\d$/.test(text) ? 'n' : '';
  const empty = Math.max(8 - width - piece.length, 0);
  return `${piece}${empty || ''}${'/8'.repeat(8 - rankCount)}`;
}

/** The problems of the ranks typed so far, whatever ranks may follow. */
function problemsOfRanks(typed: TypedRecord, rest: string): Problem[] {
  const { text, record } = typed;
  const starts = VARIANT_STARTS.filter((start) => start.startsWith(text)).map((start) => start.slice(text.length));
  const isTyped = ({ end }: { end: number }): boolean => end <= text.length;
  const recordProblems = shortestOf(
    [rest, `${rest}[]`, ...starts]
      .flatMap((ending) => withEnding(typed, ending) ?? [])
      .map((finished) => problemsOf(finished).filter(isTyped)),
  );
  return recordProblems.map((found) => {
    const fixes = (): Fix[] => (found.fixes?.() ?? []).filter(({ edits }) => edits.every(isTyped));
    return toBlockProblem({ ...found, fixes }, record);
  });
}

/** The rules whose problems remain when the last word is given its best ending. */
function lastingRules(typed: TypedRecord, present: Problem[]): Rule[] {
  const { fullmove } = typed.record.fen;
  // No move number begins with 0.
  const mayGrow = fullmove?.end === typed.text.length && !fullmove.text.startsWith('0');
  const endings = present.some(({ rule }) => isGrave(rule.level)) && fullmove?.text !== '0' ? FIELD_ENDINGS : [];
  const grown = present.length > 0 && mayGrow ? withEnding(typed, MORE_DIGITS) : undefined;
  const finished = endings.flatMap((ending) => withEnding(typed, ending) ?? []).filter(({ fen }) => !isCutOff(fen));
  const lists = [...(grown ? [checkRecord(grown)] : []), ...finished.map(problemsOf)];
  const isOld = ({ rule }: Problem): boolean => present.some((found) => found.rule === rule);
  return shortestOf([present, ...lists.filter((list) => list.every(isOld))]).map(({ rule }) => rule);
}

/** The block's problems, with those of the typed record cut down to what no further key can mend. */
export function withoutMendableProblems(
  all: Problem[],
  typed: TypedRecord,
  recordProblems: Problem[] | undefined,
): Problem[] {
  const { record, text } = typed;
  if (!recordProblems || hasOperations(record.fen)) return all;
  const isOwn = (found: Problem): boolean => found.record === record && !['epd', 'pgn'].includes(groupOf(found.rule));
  const others = all.filter((found) => !isOwn(found));
  const hint = toBlockProblem(unfinished(record), record);
  const rest = restOfBoard(record.fen, text);
  // A board with 64 squares and too few ranks is not unfinished: it has lost a slash.
  const lacksOnlySlashes = ranksOf(record.fen).ranks.reduce((sum, { width }) => sum + width, 0) === 64;
  if (rest !== undefined && !lacksOnlySlashes) return [...others, ...problemsOfRanks(typed, rest), hint];
  const present = isCutOff(record.fen) ? recordProblems : recordProblems.filter((found) => !endsEarly(found));
  const lasting = lastingRules(typed, present);
  const waiting = recordProblems.map(({ rule }) => rule).filter((rule) => !lasting.includes(rule));
  const kept = all.filter((found) => isOwn(found) && !waiting.includes(found.rule));
  return [...others, ...kept, ...(waiting.some((rule) => ENDS_EARLY.includes(rule)) ? [hint] : [])];
}
