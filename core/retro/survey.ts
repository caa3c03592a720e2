import type { Color } from 'chessops/types';
import { BLACK, PAWN } from '../chess/board';
import { surveyCamp, type Camps } from './home-half';
import { areaOf, deploymentOf, takeMuster, type Deployment, type Muster } from './piece-account';
import { cheapestOrigins, type Origins } from './pawn-origins';
import type { Situation } from './situation';

/** What the proofs about a placement share, worked out once. */
export interface Survey {
  now: Situation;
  origins: Record<Color, Origins>;
  camps: Camps;
  deployment: Deployment;
  musters: Record<Color, Muster>;
}

export function surveyOf(now: Situation): Survey {
  const { white, black } = now.census;
  const deployment = deploymentOf(now);
  const camps = {
    white: surveyCamp(now, 'white', areaOf(deployment, PAWN, 'white')),
    black: surveyCamp(now, 'black', areaOf(deployment, PAWN | BLACK, 'black')),
  };
  return {
    now,
    origins: { white: cheapestOrigins('white', white.pawns), black: cheapestOrigins('black', black.pawns) },
    camps,
    deployment,
    musters: { white: takeMuster(deployment, camps, 'white'), black: takeMuster(deployment, camps, 'black') },
  };
}
