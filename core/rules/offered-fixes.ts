import { mayPartColumns } from '../fen/declared-words';
import { recordAfter, type FenRecord } from '../fen/record';
import { isWhole, type Fen } from '../fen/types';
import type { Fix, Problem } from './rule';

/** With fewer sound ranks than this, the line may be a path or a row of data and not a FEN. */
const LEAST_SOUND_RANKS = 6;

function isCertainlyFen({ placement, side }: Fen): boolean {
  const soundRanks = [...placement.knownRanks.toString(2)].filter((bit) => bit === '1').length;
  return soundRanks >= LEAST_SOUND_RANKS && (placement.board.some(Boolean) || (isWhole(placement) && !!side?.valid));
}

/** With a word too many or too few, which word is which field is a guess. */
const hasWordsAmiss = ({ slips }: Fen): boolean => slips.some(({ kind }) => kind === 'missing' || kind === 'extra');

/**
 * Whether the parser had to guess that a character separates two fields. For example, "0-0" may be two counters or a
 * result, and "0 | 0" may be two counters or two columns of a table.
 */
const hasGuessedSeparator = (fen: Fen): boolean =>
  fen.slips.some(
    (slip) =>
      (slip.kind === 'glued' && slip.stray > 0) ||
      (slip.kind === 'separator' && slip.gaps.some((gap) => mayPartColumns(fen, gap))),
  );

const hasLoneCounter = ({ halfmove, fullmove }: Fen): boolean => halfmove !== undefined && fullmove === undefined;

/** A rule calls its fix safe by looking at one field. It stays safe only if the rest of the record is unambiguous. */
function staysSafe(record: FenRecord, { edits }: Fix): boolean {
  const fixed = recordAfter(record, edits)?.fen;
  if (!fixed || !isCertainlyFen(fixed)) return false;
  const isWithinPlacement = edits.every(({ start }) => start < record.fen.placement.end);
  const areFieldsGuessed = [record.fen, fixed].some((fen) => hasWordsAmiss(fen) || hasGuessedSeparator(fen));
  return isWithinPlacement || !(areFieldsGuessed || hasLoneCounter(fixed));
}

/** A problem's fixes. Each loses its `safe` flag if the rest of the record leaves doubt. */
export const offeredFixes = (record: FenRecord, found: Problem): Fix[] =>
  (found.fixes?.() ?? [])
    .filter((fix) => fix.edits.length > 0)
    .map((fix) => (fix.safe ? { ...fix, safe: staysSafe(record, fix) } : fix));
