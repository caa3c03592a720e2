import { repairsByClaim } from '../../repair/by-claim';
import { checkClaim } from '../../rules/mate/check-claim';
import type { MateClaim } from '../../rules/mate/claim';
import { MATE_RULES, STATED_TURN } from '../../rules/mate/mate-rules';
import { putsGameInDoubt } from '../../rules/pgn/movetext';
import { isGrave, type Fix, type Problem } from '../../rules/rule';
import { touches, type Span } from '../../text/spans';
import type { Analysis } from '../analyse/analysis';
import { gameAt } from '../analyse/stops';

/** Proves or refutes a block's claims of mate, and settles how they bear on the problems of their moves. */

/** If a claim of mate is false, a false `#` or result in its game is a mere consequence, and is not reported too. */
const CONSEQUENCES = /\/false-(?:check|result)$/;

/**
 * Returns the fixes that a claim of mate suggests when its solution has an unplayable move. The cause may be a wrong
 * first move, which problemists call the key, or else a wrong FEN.
 */
function fixesByClaim(claim: MateClaim): Fix[] {
  const repairs = (): Fix[] => repairsByClaim(claim);
  const found = checkClaim(claim, repairs);
  const isWrongKey = typeof found === 'object' && found.rule === MATE_RULES[claim.group].wrongKey;
  return (isWrongKey && found.fixes?.()) || repairs();
}

function withFixesOfClaim(found: Problem, claim: MateClaim): Problem {
  if (found.rule.code === 'pgn/move-against-fen') return found;
  function fixes(most?: number): Fix[] {
    const moves = found.fixes?.(most) ?? [];
    return [...fixesByClaim(claim).filter(({ title }) => !moves.some((fix) => fix.title === title)), ...moves];
  }
  return { ...found, fixes };
}

interface ClaimResults {
  problems: Problem[];
  /** How many claims the search could not decide. */
  undecided: number;
}

/**
 * Adds the verdict on one claim to the results. If the solution has an unplayable move, that move is reported already,
 * so the claim only adds fixes to that problem.
 */
function withClaim({ problems, undecided }: ClaimResults, claim: MateClaim, provesMates: boolean): ClaimResults {
  const { record, game } = claim;
  const failure = game?.breaks.find(({ failedMove }) => failedMove !== undefined);
  if (failure && !game?.isPlayedOut) {
    const ofMove = problems.findLast(({ start }) => touches(failure, start));
    return {
      problems: problems.map((other) => (other === ofMove ? withFixesOfClaim(other, claim) : other)),
      undecided,
    };
  }
  const found = provesMates ? checkClaim(claim, () => repairsByClaim(claim)) : undefined;
  if (typeof found !== 'object') return { problems, undecided: undecided + Number(found === 'undecided') };
  const follows = ({ rule, start }: Problem): boolean =>
    isGrave(found.rule.level) && CONSEQUENCES.test(rule.code) && game !== undefined && touches(game, start);
  const own = { ...found, record: claim.group === 'epd' ? record : undefined };
  return { problems: [...problems.filter((other) => !follows(other)), own], undecided };
}

/** The problems of a block's moves, operations and claims. Without `provesMates`, no mate is searched for. */
export function checkMovesAndClaims(analysis: Analysis, provesMates: boolean): ClaimResults {
  const { noted, checks, claims } = analysis;
  const found = checks.length === 0 ? noted : noted.concat(checks.flatMap((check) => check()));
  if (found.length + claims.length === 0) return { problems: found, undecided: 0 };
  const doubtful = found.filter(putsGameInDoubt).flatMap(({ start }) => gameAt(analysis, start) ?? []);
  const isInDoubt = ({ start }: Span): boolean => doubtful.some((game) => touches(game, start));
  const problems = found.filter((other) => other.rule !== STATED_TURN || !isInDoubt(other));
  return claims
    .filter((claim) => !isInDoubt(claim))
    .reduce((results, claim) => withClaim(results, claim, provesMates), { problems, undecided: 0 });
}
