import { refuteBackRankOrder } from './back-rank-order';
import { refuteCage } from './cage';
import { refuteParity } from './parity';
import { refuteOrigins } from './pawn-origins';
import { refutePawnPlay } from './pawn-passing';
import { runsOutOfSteps, type Budget, type Proof } from './proof';
import { isPlainlyReachable } from './roomy';
import { refuteRoutes } from './routes';
import type { Situation } from './situation';
import { surveyOf } from './survey';

/** The proofs that take no move back, the easiest to follow first. Each relies on those before it having failed. */
export function tryEveryProof(now: Situation, budget: Budget): Proof | undefined {
  const survey = surveyOf(now);
  const { halves, accounts } = survey;
  return (
    refuteOrigins(now.census, 'white', survey.origins.white) ??
    refuteOrigins(now.census, 'black', survey.origins.black) ??
    refuteRoutes(survey, halves.white, halves.black, accounts.white) ??
    refuteRoutes(survey, halves.black, halves.white, accounts.black) ??
    refuteBackRankOrder(survey, halves.white) ??
    refuteBackRankOrder(survey, halves.black) ??
    refutePawnPlay(survey, budget) ??
    refuteParity(survey) ??
    refuteCage(survey, halves.white, budget) ??
    refuteCage(survey, halves.black, budget)
  );
}

export const refutePlacement = (now: Situation, budget: Budget): Proof | undefined =>
  runsOutOfSteps(budget) || isPlainlyReachable(now) ? undefined : tryEveryProof(now, budget);
