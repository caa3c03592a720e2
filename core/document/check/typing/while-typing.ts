import { beginsVariantName } from '../../../chess/variants';
import { hasOperations } from '../../../fen/operations';
import type { FenRecord } from '../../../fen/record';
import { NOTATION_CODES } from '../../../pgn/languages';
import { CODES_AND_GROUPS } from '../../../rules/catalog';
import { CLAIMED_MATE_RULES } from '../../../rules/mate/mate-rules';
import { groupOf, type Problem } from '../../../rules/rule';
import { touches } from '../../../text/spans';
import { addRecord } from '../../analyse/add-record';
import { emptyAnalysis } from '../../analyse/analysis';
import { checkMovesAndClaims } from '../check-claims';
import type { Cursor, Waits } from './cursor';
import { beginsOneOf, suffixesOf } from './endings';
import { waitsInFence } from './typed-fence';
import { waitsInGames } from './typed-game';
import { typedRecordAt, withoutMendableProblems, type TypedRecord } from './typed-record';

/** A problem that further typing could mend is held back until the user moves on. */

const BEGINS_KNOWN_WORD: Record<string, ((text: string) => boolean) | undefined> = {
  'record/unknown-variant': beginsVariantName,
  'file/unknown-notation': (text) => beginsOneOf(['auto', ...NOTATION_CODES], text),
  'file/unknown-code': (text) => beginsOneOf(CODES_AND_GROUPS, text),
};

const waitsForNameEnd =
  ({ text, offset }: Cursor): Waits =>
  ({ rule, start, end }) =>
    start < offset && end <= offset && BEGINS_KNOWN_WORD[rule.code]?.(text.slice(start, offset)) === true;

/** Holds back the problems of a half-typed UCI command, such as "position sta", which would be taken for a FEN. */
function waitsForCommandEnd({ before, after, line }: Cursor): Waits | undefined {
  const typed = before.trimStart();
  const isBegun =
    after.trim() === '' && ['position startpos', 'position fen '].some((command) => command.startsWith(typed));
  return isBegun
    ? ({ start, record }): boolean => touches(line, start) && record?.located.policy.hasTail === true
    : undefined;
}

/** Endings that complete a string, a number or a score such as "mate 2". */
const OPERAND_ENDINGS = ['"', ...suffixesOf('mate 2')];

function waitsForOperandEnd({ record, text }: TypedRecord): Waits | undefined {
  if (!hasOperations(record.fen)) return undefined;
  const isLeft = (found: Problem, ending: string): boolean => {
    const finished = emptyAnalysis();
    addRecord(finished, { ...record.located, text: text + ending }, record.context);
    return checkMovesAndClaims(finished, CLAIMED_MATE_RULES.includes(found.rule)).problems.some(
      ({ end }) => end > found.start,
    );
  };
  return (found) =>
    found.record === record &&
    groupOf(found.rule) === 'epd' &&
    OPERAND_ENDINGS.some((ending) => !isLeft(found, ending));
}

/**
 * These problems are held back while a FEN is typed. Further digits may make its move number fit the moves, and a later
 * word such as "instead" may show that a comment's FEN differs from the game on purpose.
 */
const COMPARISONS = ['pgn/move-number', 'pgn/comment-position'];

const waitsInRecord = (typed: TypedRecord | undefined): (Waits | undefined)[] =>
  typed ? [waitsForOperandEnd(typed), ({ rule }): boolean => COMPARISONS.includes(rule.code)] : [];

/** A block's problems while the user types. `faults` has those of its records before any repair has merged them. */
export function problemsWhileTyping(
  cursor: Cursor,
  all: Problem[],
  faults: ReadonlyMap<FenRecord, Problem[]> | undefined,
): Problem[] {
  if (all.length === 0) return all;
  const typed = typedRecordAt(cursor.analysis, cursor.text, cursor.offset);
  const tests = [
    waitsForNameEnd(cursor),
    waitsForCommandEnd(cursor),
    ...waitsInRecord(typed),
    ...waitsInGames(cursor),
    ...waitsInFence(cursor),
  ];
  const problems = typed ? withoutMendableProblems(all, typed, faults?.get(typed.record)) : all;
  return problems.filter((found) => !tests.some((waits) => waits?.(found)));
}
