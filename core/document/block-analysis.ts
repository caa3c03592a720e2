import { toBlockSpan, type Located } from '../fen/located';
import { readRecord, spanOfRecord, type Context, type FenRecord } from '../fen/record';
import type { Game } from '../pgn/game';
import { checkRecord } from '../rules/check-record';
import { unknownVariant } from '../rules/record/unknown-variant';
import { strayText, tooLong } from '../rules/record/whole-record';
import type { Problem } from '../rules/rule';
import type { Span } from '../text/spans';
import { unwrap } from './find/in-quotes';
import { standsAlone } from './find/stands-alone';

/** A fence of Markdown whose lines are FENs or keys. */
export interface KeyedFence {
  /** From its first line to its last. */
  span: Span;
  body: Span;
  /** A `fen` fence. In another plug-in's, only the value of `fen:` is ours. */
  isOurs: boolean;
  /** The block's text, with the quote marks before the fence's lines blanked. */
  text: string;
}

/** What one block of a document holds. Offsets count from the block's start. */
export interface Analysis {
  records: FenRecord[];
  games: Game[];
  problems: Problem[];
  fences: KeyedFence[];
  /** What the rules found in each faulty record, in its own offsets. It joins `problems` once the block is read. */
  faults: Map<FenRecord, Problem[]> | undefined;
}

export const emptyAnalysis = (): Analysis => ({ records: [], games: [], problems: [], fences: [], faults: undefined });

/** A declared FEN, or a found one that is neither encoded nor part of something else. */
export const isPlainlyWritten = (text: string, record: FenRecord): boolean =>
  record.located.policy.isDeclared || (!record.located.encoding && standsAlone(text, spanOfRecord(record)));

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
    analysis.problems.push({ ...strayText(wrapped.before, wrapped.after, record), record });
  }
  analysis.records.push(record);
  if (!record.variant && located.variantSpan) {
    analysis.problems.push(unknownVariant(located.variantSpan, located.variant ?? ''));
  }
  const faults = checkRecord(record);
  if (faults.length > 0) (analysis.faults ??= new Map()).set(record, faults);
  return record;
}
