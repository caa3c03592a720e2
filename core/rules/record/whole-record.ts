import { START_PLACEMENT, sideName } from '../../chess/board';
import { completingEdits, possibleTurns } from '../../fen/complete';
import { hasOperations } from '../../fen/operations';
import { parseFen } from '../../fen/parse';
import { ranksOf } from '../../fen/ranks';
import type { FenRecord } from '../../fen/record';
import { FIELD_NAMES, FIELD_TITLES, LONGEST_FEN, isWhole, type Fen, type FieldName } from '../../fen/types';
import { insert, replace, type Span, type Token } from '../../text/spans';
import { list, quote } from '../../text/wording';
import { problem, type Fix, type Problem, type Rule } from '../rule';

/** Rules about the record as a whole. */

const NOT_A_FEN: Rule = {
  code: 'record/not-a-fen',
  level: 'error',
  explanation: 'Text stands where only a FEN belongs.',
  example: 'My openings',
  fix: 'In a `.fen` or `.epd` file, turns the line into a comment.',
  hasRepairs: true,
};

const TOO_LONG: Rule = {
  code: 'record/too-long',
  level: 'error',
  explanation: 'A candidate of more than 1,000 characters is not parsed. Operations and comments do not count.',
  example: '8/'.repeat(501),
};

export const STRAY_TEXT: Rule = {
  code: 'record/stray-text',
  level: 'error',
  explanation: 'Quotes or a label stand round a FEN where programs expect the FEN alone.',
  example: `“${START_PLACEMENT} w KQkq - 0 1”`,
  fix: 'Removes them. The words of a label become a comment.',
};

const TWO_ON_A_LINE: Rule = {
  code: 'record/two-on-a-line',
  level: 'error',
  explanation: 'A line holds one FEN.',
  example: `${START_PLACEMENT} w KQkq - 0 1`.repeat(2),
  fix: 'Breaks the line.',
};

export const INCOMPLETE: Rule = {
  code: 'record/incomplete',
  level: 'warning',
  explanation: 'A declared FEN ends before its fourth field. In Markdown and in comments that is normal.',
  example: `${START_PLACEMENT} w`,
  fix: 'Appends the missing fields, with the castling rights that the kings and rooks allow.',
};

export const MISSING_COUNTERS: Rule = {
  code: 'record/missing-counters',
  level: 'information',
  explanation: 'A FEN has six fields, and some programs insist on all. EPD needs only four.',
  example: `${START_PLACEMENT} w KQkq -`,
  fix: 'Appends the placeholders `0 1`.',
};

export const RECORD_RULES = [NOT_A_FEN, TOO_LONG, STRAY_TEXT, TWO_ON_A_LINE, INCOMPLETE, MISSING_COUNTERS];

export function tooLong({ start, end }: Span): Problem {
  const message = `This is too long for a FEN: it has ${end - start} characters, and no more than ${LONGEST_FEN} are read.`;
  return problem(TOO_LONG, { start, end: start + LONGEST_FEN }, message);
}

const QUOTE_PAIRS = ['""', "''", '``', '“”', '‘’', '„“', '„”', '«»'];

/**
 * Returns a label without its quotes and markup: `<b>Puzzle 3:</b> "` gives `Puzzle 3`. A label that says only "FEN" or
 * "EPD" gives the empty string.
 */
function wordsOfLabel(label: string): string {
  const words = label.replace(/<[^<>]*>|&#?\w+;/g, ' ').replace(/^[^\p{L}\p{N}]+|[\s:="'`“”‘’„«([{<*]+$/gu, '');
  return /^(?:fen|epd)?$/i.test(words) ? '' : words;
}

function withoutStrayText(before: Token, after: Token | undefined, { fen, located }: FenRecord): Fix {
  const words = wordsOfLabel(before.text);
  const ending = after ?? insert(located.offset + fen.text.length, '');
  const edits = [before, ...(after ? [after] : [])].map((span) => replace(span, ''));
  if (!words) return { title: `Remove the ${/\p{L}/u.test(before.text) ? 'text round the FEN' : 'quotes'}`, edits };
  if (!located.policy.hasTail) return { title: 'Remove the text round the FEN', edits, isNeverInBulk: true };
  return { title: `Make ${quote(words)} a comment`, edits: [replace(before, ''), replace(ending, ` # ${words}`)] };
}

export function strayText(before: Token, after: Token | undefined, record: FenRecord, hasColumns: boolean): Problem {
  const { fen } = record;
  const isLabel = /[\p{L}\p{N}]/u.test(before.text);
  const what = isLabel ? `The label ${quote(before.text.replace(/[\s"']+$/, ''))} does` : 'Quotes or brackets do';
  // Only a plain pair of quotes is safe to remove. A comma or further quotes suggest that the line is a row of a table,
  // or a string for a program that includes the file.
  const isPlainPair = QUOTE_PAIRS.includes(before.text + after?.text) && !/["'`“”]/.test(fen.text);
  const safe = isPlainPair && !hasColumns && !record.located.policy.isCell && isWhole(fen.placement);
  return problem(STRAY_TEXT, before, `${what} not belong here: programs expect the FEN alone.`, {
    fixes: () => [{ ...withoutStrayText(before, after, record), safe }],
  });
}

/**
 * Reports a second FEN on the same line, as after a lost line break. It may touch the first FEN's move number, as in
 * "0 1rnbqkbnr/…", so its start is searched for backwards from its first slash.
 */
export function checkSecondFen({ fen, located }: FenRecord): Problem | undefined {
  const slash = fen.text.slice(0, fen.end).indexOf('/', fen.enPassant?.start ?? fen.end);
  if (!located.policy.hasTail || !fen.side?.valid || slash < 0) return undefined;
  const starts = Array.from({ length: 8 }, (_, back) => slash - 1 - back);
  const start = starts.find((at) => parseFen(fen.text.slice(at, fen.end), located).placement.clean);
  return start === undefined ? undefined : secondRecord(fen, { start, end: fen.end });
}

export function secondRecord({ text }: Fen, span: Span): Problem {
  const gap = { start: text.slice(0, span.start).trimEnd().length, end: span.start };
  const fixes = (): Fix[] => [{ title: 'Put it on a line of its own', edits: [replace(gap, '\n')] }];
  return problem(TWO_ON_A_LINE, span, 'A second FEN begins here. Each belongs on a line of its own.', { fixes });
}

export function checkIsFen({ fen, located }: FenRecord): Problem | undefined {
  const { isDeclared, commentMark } = located.policy;
  if (!isDeclared) return undefined;
  const { ranks } = ranksOf(fen);
  const cells = ranks.reduce((sum, rank) => sum + rank.cells.length, 0);
  const unknown = ranks.reduce((sum, rank) => sum + rank.cells.filter(({ kind }) => kind === 'unknown').length, 0);
  const isMostlyUnknown = 3 * unknown > cells;
  const fullRanks = ranks.filter(({ width }) => width === 8).length;
  const isText =
    ranks.filter((rank) => rank.cells.length > 0).length <= 1
      ? unknown > 0 || cells === 0 || (ranks[0].width <= 8 && fen.side?.valid === true)
      : isMostlyUnknown && (ranks.length < 6 || fullRanks < 3);
  const isLink = /^https?:\/\//.test(fen.text);
  if (!isText && !isLink) return undefined;
  const message = `${fen.text ? `This is ${isLink ? 'a link, ' : ''}not a FEN` : 'The FEN is empty'}: one begins with eight ranks between slashes, such as ${START_PLACEMENT}.`;
  return problem(NOT_A_FEN, { start: 0, end: Math.min(fen.text.length, LONGEST_FEN) }, message, {
    fixes: () =>
      commentMark ? [{ title: 'Turn the line into a comment', edits: [insert(0, `${commentMark} `)] }] : [],
  });
}

export function completions(record: FenRecord): Fix[] {
  if (record.fen.side) return [{ title: 'Complete the FEN', edits: completingEdits(record, 'white') }];
  return possibleTurns(record).map((color) => ({
    title: `Complete the FEN with ${sideName(color)} to move`,
    edits: completingEdits(record, color),
  }));
}

/** Returns the fields that a complete record would have after the last one that is written. */
export function missingFields({ fen, located }: FenRecord): FieldName[] {
  const writtenCount = FIELD_NAMES.filter((name) => fen[name]).length;
  return FIELD_NAMES.slice(writtenCount, located.policy.fields === 'four' && !fen.enPassant ? 3 : 5);
}

export function checkCompleteness(record: FenRecord, problems: Problem[]): void {
  const { fen, located } = record;
  const { fields } = located.policy;
  if (fen.fullmove || fields === 'any' || (fields === 'four' && fen.enPassant && !fen.halfmove)) return;
  // A placement that is still being typed, or a garbled field, already explains the short record.
  const written = FIELD_NAMES.flatMap((name) => fen[name] ?? []);
  if ((!fen.side && !isWhole(fen.placement)) || written.at(-1)?.valid === false) return;
  if (fen.slips.some(({ kind }) => kind === 'missing' || kind === 'extra')) return;
  if (fen.enPassant && hasOperations(fen)) return;
  const missing = missingFields(record);
  const names = list(missing.map((name) => FIELD_TITLES[name]));
  const message = fen.enPassant
    ? `The ${names} ${missing.length > 1 ? 'are' : 'is'} missing. Some programs need all six fields.`
    : `The FEN ends early. Still to come: ${names}.`;
  const rule = fen.enPassant ? MISSING_COUNTERS : INCOMPLETE;
  problems.push(problem(rule, written.at(-1) ?? fen.placement, message, { fixes: () => completions(record) }));
}
