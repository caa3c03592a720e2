import { readRanks } from '../../fen/ranks';
import { FIELD_NAMES, FIELD_TITLES, hasLayoutProblem, isWhole, type Fen } from '../../fen/types';
import { writePlacement } from '../../fen/write';

/** Whether the placement is spelled as we would write it. If not, an edit would also change other ranks. */
function hasPlainPlacement({ text, placement }: Fen): boolean {
  if (!isWhole(placement)) return false;
  const { ranks, badSlashes } = readRanks(text, placement);
  const written = ranks.map(({ cells }) => cells.map(({ start, end }) => text.slice(start, end)).join('')).join('/');
  return badSlashes.length === 0 && written === writePlacement(placement.board, placement.promoted);
}

/** The part of a FEN that cannot be read; an edit would have to guess at it. */
export function unreadablePart(fen: Fen): string | undefined {
  if (!hasPlainPlacement(fen)) return 'the placement';
  if (hasLayoutProblem(fen)) return 'the fields after the placement';
  const invalid = FIELD_NAMES.find((name) => fen[name]?.valid === false);
  return invalid && `the ${FIELD_TITLES[invalid]} field`;
}

export function lockOf(fen: Fen, isUnfinished = false): string | undefined {
  const part = unreadablePart(fen);
  return part && `To edit on the board, first ${isUnfinished ? 'finish' : 'correct'} ${part} in the text.`;
}
