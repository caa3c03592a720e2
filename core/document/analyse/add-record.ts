import { toBlockSpan, type Located } from '../../fen/located';
import { hasOperations } from '../../fen/operations';
import { readRecord, type Context, type FenRecord } from '../../fen/record';
import { examine } from '../../rules/check-record';
import { unknownVariant } from '../../rules/record/unknown-variant';
import { strayText, tooLong } from '../../rules/record/whole-record';
import type { Span } from '../../text/spans';
import { findFens } from '../find/in-prose';
import { unwrap } from '../find/in-quotes';
import { addOperations } from './add-lists';
import type { Analysis } from './analysis';

/** Parses and checks a candidate. One that is too long gives a problem and no record. */
export function addRecord(analysis: Analysis, located: Located, context: Context): FenRecord | undefined {
  let record = readRecord(located, context);
  if (!record) {
    analysis.noted.push(tooLong(toBlockSpan(located, { start: 0, end: located.text.length })));
    return undefined;
  }
  const isSuspect = !record.fen.placement.clean && located.policy.isDeclared && record.variant;
  const wrapped = isSuspect ? unwrap(located) : undefined;
  if (wrapped) {
    record = readRecord(wrapped.inner, context) ?? record;
    analysis.noted.push({ ...strayText(wrapped.before, wrapped.after, record, wrapped.hasColumns), record });
  }
  analysis.records.push(record);
  if (!record.variant && located.variantSpan) {
    analysis.noted.push(unknownVariant(located.variantSpan, located.variant ?? ''));
  }
  const { problems, sound } = examine(record);
  if (problems.length > 0) (analysis.recordProblems ??= new Map()).set(record, problems);
  if (sound) analysis.sound.push(sound);
  if (record.variant && hasOperations(record.fen)) addOperations(analysis, record);
  return record;
}

/** Adds the FENs in a stretch of running text. */
export function addFound(analysis: Analysis, text: string, span: Span, context: Context): void {
  for (const located of findFens(text, span)) addRecord(analysis, located, context);
}
