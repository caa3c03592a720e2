import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import type { Token } from '../text/spans';
import { isPlainlyStandard } from './plain-san';
import { falseSignOf } from './signs';

/** Compares a written move with the one spelling that the PGN standard gives it. */

/** A legal move that is not written as the standard asks. The token leaves out annotations such as "!". */
export interface Misspelt {
  written: Token;
  san: string;
}

/**
 * Gives the standard spelling of a legal move if the written one differs from it. Moves in a variant are never
 * reported, because programs disagree on their signs.
 */
export function misspelling(position: Position, move: Move, written: Token): Misspelt | undefined {
  if (position.rules !== 'chess' || isPlainlyStandard(position, move, written.text)) return undefined;
  const san = makeSan(position, move);
  // A false sign has a rule of its own, since the sign may be right and the position wrong.
  return san === written.text || falseSignOf(position, move, written.text) ? undefined : { written, san };
}
