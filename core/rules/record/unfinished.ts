import { ranksOf } from '../../fen/ranks';
import type { FenRecord } from '../../fen/record';
import { FIELD_TITLES, isWhole } from '../../fen/types';
import { counted, list } from '../../text/wording';
import { problem, type Problem, type Rule } from '../rule';
import { INCOMPLETE, MISSING_COUNTERS, completions, missingFields } from './whole-record';

export const UNFINISHED: Rule = {
  code: 'record/unfinished',
  level: 'hint',
  explanation:
    'A FEN is being typed. What it still lacks is reported once the user stops typing it, and never by this code in a file that is only opened or on the command line.',
  fix: 'Appends the missing fields.',
};

/** While a FEN is being typed, the hint replaces the problems of these rules. */
export const ENDS_EARLY = [INCOMPLETE, MISSING_COUNTERS];

function missingSquares({ fen }: FenRecord): string[] {
  const { ranks } = ranksOf(fen);
  const [lack, ranksBelow] = [8 - ranks[ranks.length - 1].width, 8 - ranks.length];
  return [
    ...(lack > 0 ? [`${counted(lack, 'square')} of rank ${ranksBelow + 1}`] : []),
    ...(ranksBelow > 0 ? [counted(ranksBelow, 'more rank')] : []),
  ];
}

export function unfinished(record: FenRecord): Problem {
  const { fen } = record;
  const squares = fen.side ? [] : missingSquares(record);
  const missing = squares.length > 0 ? squares : missingFields(record).map((name) => FIELD_TITLES[name]);
  return problem(UNFINISHED, { start: 0, end: fen.end }, `Still to come: ${list(missing)}.`, {
    fixes: () => (isWhole(fen.placement) ? completions(record) : []),
  });
}
