import { toBlockSpan } from '../../fen/located';
import { hasOperations } from '../../fen/operations';
import { ranksOf } from '../../fen/ranks';
import { VARIANT_STARTS, readRecord, type FenRecord } from '../../fen/record';
import type { Fen } from '../../fen/types';
import { checkRecord } from '../../rules/check-record';
import { ENDS_EARLY, unfinished } from '../../rules/record/unfinished';
import { groupOf, isGrave, type Fix, type Problem } from '../../rules/rule';
import { placedInBlock, type Analysis } from '../analyse/analysis';
import { tailsOf } from './endings';

/** A FEN that is being typed is checked as if it had the ending that leaves the fewest problems. */

export interface TypedRecord {
  record: FenRecord;
  /** From the record's start to its end, or on to the cursor. */
  text: string;
  /** False once the user has gone back to an earlier part of it. */
  isAtEnd: boolean;
}

/** Typed text that the parser does not yet count as part of the FEN: spaces, or in prose a slash after a rank. */
const NOT_YET_READ = /^(?:[ \t]*|\/)$/;

export function typedRecordAt({ records }: Analysis, blockText: string, cursor: number): TypedRecord | undefined {
  const record = records.findLast(({ located }) => located.offset <= cursor);
  if (!record) return undefined;
  const { fen, located } = record;
  const own = located.policy.isDeclared ? fen.text : fen.text.slice(0, fen.end);
  const { end } = toBlockSpan(located, { start: 0, end: own.length });
  const after = blockText.slice(end, cursor);
  return NOT_YET_READ.test(after) ? { record, text: own + after, isAtEnd: cursor >= end } : undefined;
}

const FIELD_ENDINGS = [
  // The last key of a castling field, an en passant square, a score, a pocket, or the `//` of a comment.
  ...'KQkqABCDEFGHabcdefgh3601]/',
  // A result, a score in brackets, Three-check's counts and an EPD operation.
  ...tailsOf('1/2-1/2', '.5', '0]', '+0+0', 'op 0;'),
];
/** Appended to the move number, which is then too high to conflict with the clock or the position. */
const MORE_DIGITS = '000';

const endsEarly = ({ rule }: Problem): boolean => ENDS_EARLY.includes(rule);

function problemsWith({ record, text }: TypedRecord, ending: string, skipsUnreachable = true): Problem[] | undefined {
  const { located, context } = record;
  const finished = readRecord(
    { ...located, text: text + ending, placementEnd: undefined },
    { ...context, skipsUnreachable: skipsUnreachable || context.skipsUnreachable },
  );
  return finished && checkRecord(finished).filter((found) => !endsEarly(found));
}

/** Of equally short lists, the first. */
const shortestOf = (lists: (Problem[] | undefined)[]): Problem[] =>
  lists.filter((list) => list !== undefined).sort((a, b) => a.length - b.length)[0] ?? [];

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
    [rest, `${rest}[]`, ...starts].map((ending) => problemsWith(typed, ending)?.filter(isTyped)),
  );
  return recordProblems.map((found) => {
    const fixes = (): Fix[] => (found.fixes?.() ?? []).filter(({ edits }) => edits.every(isTyped));
    return placedInBlock({ ...found, fixes }, record);
  });
}

/** The problems that remain when the last word is given its best ending. */
function problemsOfFields(typed: TypedRecord, recordProblems: Problem[]): Problem[] {
  const { record, text, isAtEnd } = typed;
  if (!isAtEnd || recordProblems.length === 0) return recordProblems;
  const isInMoveNumber = record.fen.fullmove?.end === text.length;
  const endings = recordProblems.some(({ rule }) => isGrave(rule.level)) ? [...FIELD_ENDINGS, '[]'] : [];
  return shortestOf([
    recordProblems,
    isInMoveNumber ? problemsWith(typed, MORE_DIGITS, false) : undefined,
    ...endings.map((ending) => problemsWith(typed, ending)),
  ]);
}

/** The block's problems, with those of the typed record cut down to what no further key can mend. */
export function withoutMendableProblems(analysis: Analysis, typed: TypedRecord): Problem[] {
  const { record, text } = typed;
  const recordProblems = analysis.recordProblems?.get(record);
  if (!recordProblems || hasOperations(record.fen)) return analysis.problems;
  const isOwn = (found: Problem): boolean => found.record === record && !['epd', 'pgn'].includes(groupOf(found.rule));
  const others = analysis.problems.filter((found) => !isOwn(found));
  const hint = placedInBlock(unfinished(record), record);
  const rest = restOfBoard(record.fen, text);
  // With a slash lost, the board has all its squares and still too few ranks.
  const lacksOnlySlashes = ranksOf(record.fen).ranks.reduce((sum, { width }) => sum + width, 0) === 64;
  if (rest !== undefined && !lacksOnlySlashes) return [...others, ...problemsOfRanks(typed, rest), hint];
  const present = recordProblems.filter((found) => !endsEarly(found));
  const lasting = problemsOfFields(typed, present);
  const lasts = ({ rule }: Problem): boolean => lasting === present || lasting.some((found) => found.rule === rule);
  const kept = analysis.problems.filter((found) => isOwn(found) && !endsEarly(found) && lasts(found));
  return [...others, ...kept, ...(recordProblems.some(endsEarly) ? [hint] : [])];
}
