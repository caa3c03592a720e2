import type { Context, FenRecord } from '../../fen/record';
import type { Problem } from '../../rules/rule';
import { lastIndexUpTo } from '../../text/binary-search';
import { moveSpan, shiftOf, type Piece } from '../../text/memo';
import { covering, type Span } from '../../text/spans';
import { findNextFen } from '../find/in-prose';
import { addRecord } from './add-record';
import type { Analysis } from './analysis';

/** Reads the FENs of a large fence, table or paragraph in steps, and reuses those that an edit did not touch. */

interface StepResult {
  key: string;
  records: FenRecord[];
  recordProblems: (Problem[] | undefined)[];
}

/** A step must depend on no text further than this from what it passes over. */
const REACH_OF_A_STEP = 2500;
const PIECE_LENGTH = 1500;

export interface Steps {
  /** The cache key: everything other than the text that the steps depend on. */
  key: string;
  /** Adds what stands at or next after an offset, and returns where to go on. */
  step(offset: number): number;
}

export const keyOfContext = ({ variant, mayBeChess960, skipsUnreachable, skipsMates }: Context): string =>
  `${variant} ${mayBeChess960} ${skipsUnreachable} ${skipsMates}`;

function takeOver(analysis: Analysis, piece: Piece<StepResult>): void {
  const shift = shiftOf(piece);
  piece.value.records.forEach((record, index) => {
    const { located } = record;
    const recordProblems = piece.value.recordProblems[index];
    located.offset += shift;
    located.offsets &&= located.offsets.map((offset) => offset + shift);
    if (located.variantSpan) moveSpan(located.variantSpan, shift);
    analysis.records.push(record);
    if (recordProblems) (analysis.recordProblems ??= new Map()).set(record, recordProblems);
  });
}

export function addInSteps(analysis: Analysis, span: Span, { key, step }: Steps): void {
  const shelf = analysis.memo?.shelf<StepResult>('records', REACH_OF_A_STEP);
  // A distant edit can move the span's ends, so pieces near them are never cached.
  const isInside = ({ start, end }: Span): boolean =>
    start - REACH_OF_A_STEP > span.start && end + REACH_OF_A_STEP < span.end;
  for (let at = span.start; at < span.end;) {
    const piece = shelf?.at(at);
    if (piece?.value.key === key && isInside(piece)) {
      takeOver(analysis, piece);
      at = piece.end;
      continue;
    }
    const { records, problems, games } = analysis;
    const [start, firstRecord, others] = [at, records.length, problems.length + games.length];
    do at = step(at);
    while (at < Math.min(span.end, start + PIECE_LENGTH) && !shelf?.at(at));
    // A piece that added a problem or a game is not cached, since their offsets cannot be shifted.
    if (!shelf || problems.length + games.length > others || !isInside({ start, end: at })) continue;
    const added = records.slice(firstRecord);
    shelf.put(
      { start, end: at },
      { key, records: added, recordProblems: added.map((record) => analysis.recordProblems?.get(record)) },
    );
  }
}

/** Adds the FENs of running text. The `parts` are adjacent, and no FEN may span two of them. */
export function addFound(analysis: Analysis, text: string, parts: readonly Span[], context: Context): void {
  function step(offset: number): number {
    const part = parts[lastIndexUpTo(parts.length, (index) => parts[index].start, offset)];
    const { located, next } = findNextFen(text, part, offset);
    if (located) addRecord(analysis, located, context);
    return next;
  }
  addInSteps(analysis, covering(parts[0], parts[parts.length - 1]), { key: `found ${keyOfContext(context)}`, step });
}
