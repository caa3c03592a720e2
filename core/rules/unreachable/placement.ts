import { cheapestOrigins, refuteOrigins } from './pawn-origins';
import { isSpent, type Budget, type Proof } from './proof';
import type { Situation } from './situation';

/** The proofs that take no move back, the easiest to follow first. */
export function refutePlacement({ census }: Situation, budget: Budget): Proof | undefined {
  if (isSpent(budget)) return undefined;
  return (
    refuteOrigins(census, 'white', cheapestOrigins('white', census.white.pawns)) ??
    refuteOrigins(census, 'black', cheapestOrigins('black', census.black.pawns))
  );
}
