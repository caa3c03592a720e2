import { toBlockSpan, type Located } from '../../fen/located';
import { hasOperations } from '../../fen/operations';
import { readRecord, type Context, type FenRecord } from '../../fen/record';
import { checkRecord } from '../../rules/check-record';
import { unknownVariant } from '../../rules/record/unknown-variant';
import { strayText, tooLong } from '../../rules/record/whole-record';
import { unwrap } from '../find/in-quotes';
import { addOperations } from './add-lists';
import type { Analysis } from './analysis';

/** Parses and checks a candidate. One that is too long gives a problem and no record. */
export function addRecord(analysis: Analysis, located: Located, context: Context): FenRecord | undefined {
  let record = readRecord(located, context);
  if (!record) {
    analysis.problems.push(tooLong(toBlockSpan(located, { start: 0, end: located.text.length })));
    return undefined;
  }
  const isSuspect = !record.fen.placement.clean && located.policy.isDeclared && record.variant;
  const wrapped = isSuspect ? unwrap(located) : undefined;
  if (wrapped) {
    record = readRecord(wrapped.inner, context) ?? record;
    analysis.problems.push({ ...strayText(wrapped.before, wrapped.after, record, wrapped.hasColumns), record });
  }
  analysis.records.push(record);
  if (!record.variant && located.variantSpan) {
    analysis.problems.push(unknownVariant(located.variantSpan, located.variant ?? ''));
  }
  const recordProblems = checkRecord(record);
  if (recordProblems.length > 0) (analysis.recordProblems ??= new Map()).set(record, recordProblems);
  if (record.variant && hasOperations(record.fen)) addOperations(analysis, record);
  return record;
}
