import type { Color } from 'chessops/types';
import { BLACK, PAWN } from '../chess/board';
import { surveyHalf, type Halves } from './home-half';
import { cheapestOrigins, type Origins } from './pawn-origins';
import { accountFor, areaOf, areasByManOf, type AreasByMan, type PieceAccount } from './piece-account';
import type { Situation } from './situation';

/**
 * What the proofs about a placement share, worked out once. A survey is valid only until the next call of `surveyOf` or
 * `areasByManOf`, because they reuse one array.
 */
export interface Survey {
  now: Situation;
  origins: Record<Color, Origins>;
  halves: Halves;
  areasByMan: AreasByMan;
  accounts: Record<Color, PieceAccount>;
}

export function surveyOf(now: Situation): Survey {
  const { white, black } = now.census;
  const areasByMan = areasByManOf(now);
  const halves = {
    white: surveyHalf(now, 'white', areaOf(areasByMan, PAWN, 'white')),
    black: surveyHalf(now, 'black', areaOf(areasByMan, PAWN | BLACK, 'black')),
  };
  return {
    now,
    origins: { white: cheapestOrigins('white', white.pawns), black: cheapestOrigins('black', black.pawns) },
    halves,
    areasByMan,
    accounts: {
      white: accountFor(areasByMan, halves.white, halves.black),
      black: accountFor(areasByMan, halves.black, halves.white),
    },
  };
}
