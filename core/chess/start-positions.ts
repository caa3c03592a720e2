import { Castles, type Position } from 'chessops/chess';
import { defaultPosition } from 'chessops/variant';
import { STANDARD, VARIANTS, castlesInAntichess, type Variant } from './variants';

function newStart(variant: Variant): Position {
  const position = defaultPosition(variant.rules);
  if (castlesInAntichess(variant)) position.castles = Castles.default();
  return position;
}

export const STANDARD_START = newStart(STANDARD);
const STARTS = new Map(VARIANTS.map((variant) => [variant.id, newStart(variant)]));

/** The start of a game without a FEN; Chess960 has none. Games share the object, so clone it before playing. */
export const usualStart = (variant: Variant): Position | undefined =>
  variant.chess960 ? undefined : STARTS.get(variant.id);
