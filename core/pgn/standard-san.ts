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

/** Undefined if the move is written as the standard asks. Programs disagree on the signs of variants, so those pass. */
export function misspelling(position: Position, move: Move, written: Token): Misspelt | undefined {
  if (position.rules !== 'chess' || isPlainlyStandard(position, move, written.text)) return undefined;
  const san = makeSan(position, move);
  // A false sign has a rule of its own, since the sign may be right and the position wrong.
  return san === written.text || falseSignOf(position, move, written.text) ? undefined : { written, san };
}
