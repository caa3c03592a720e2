import { Castles, type Position } from 'chessops/chess';
import { defaultPosition } from 'chessops/variant';
import { positionOf, setupOf } from '../chess/position';
import { STANDARD, VARIANTS, type Variant } from '../chess/variants';
import type { FenRecord } from '../record';

// chessops plays Giveaway as Antichess, which has no castling.
const castlesInAntichess = (variant: Variant): boolean => variant.rules === 'antichess' && variant.hasCastling;

function newStart(variant: Variant): Position {
  const position = defaultPosition(variant.rules);
  if (castlesInAntichess(variant)) position.castles = Castles.default();
  return position;
}

export const STANDARD_START = newStart(STANDARD);
const STARTS = new Map(VARIANTS.map((variant) => [variant.id, newStart(variant)]));

/** Where a game without a FEN starts, shared between games. Chess960 has no such place. */
export const usualStart = (variant: Variant): Position | undefined =>
  variant.chess960 ? undefined : STARTS.get(variant.id);

/** Undefined if the record cannot be played from. */
export function startOf(record: FenRecord): Position | undefined {
  const position = positionOf(record);
  if (position && record.variant && castlesInAntichess(record.variant)) {
    position.castles = Castles.fromSetup(setupOf(record));
  }
  return position;
}
