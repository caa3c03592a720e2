import type { Color } from 'chessops/types';
import { surveyCamps, type Camps } from './camp';
import { deploymentOf, takeMuster, type Deployment, type Muster } from './muster';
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
  const camps = surveyCamps(now);
  const deployment = deploymentOf(now);
  return {
    now,
    origins: { white: cheapestOrigins('white', white.pawns), black: cheapestOrigins('black', black.pawns) },
    camps,
    deployment,
    musters: { white: takeMuster(deployment, camps, 'white'), black: takeMuster(deployment, camps, 'black') },
  };
}
