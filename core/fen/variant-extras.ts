import type { Color } from 'chessops/types';
import { manOfLetter, type Man } from '../chess/board';
import type { Fen } from './types';

/** Crazyhouse: the men in hand, of both colours. */
export const menInHand = (fen: Fen): Man[] =>
  [...((fen.placement.pocket ?? fen.latePocket)?.text ?? '')].map(manOfLetter).filter(Boolean);

/** Three-check: `3+3` counts the checks still needed, `+0+0` those given. White's number comes first. */
export function checksNeeded(fen: Fen): Record<Color, number> | undefined {
  if (!fen.checks) return undefined;
  const countsGiven = fen.checks.text.startsWith('+');
  const [white, black] = fen.checks.text.split('+').slice(-2).map(Number);
  return countsGiven ? { white: 3 - white, black: 3 - black } : { white, black };
}

export const writeChecks = (like: string, { white, black }: Record<Color, number>): string =>
  like.startsWith('+') ? `+${3 - white}+${3 - black}` : `${white}+${black}`;
