import { makeSquare, opposite } from 'chessops/util';
import { sideName } from '../chess/board';
import { armyOf } from '../chess/census';
import { counted, fitting, list } from '../text/wording';
import { hasLastMove, noLastMove } from './last-move';
import { runsOutOfSteps, type Budget, type Proof } from './proof';
import { hasQuietPast, mayLackLastMove } from './quiet-past';
import type { Situation } from './situation';
import { refutePlacement } from './static-proofs';
import { takeBack } from './take-back';
import { describeUnmove, isQuiet, someUnmove, type Unmove } from './unmoves';

/**
 * The search goes back up to this many plies for as long as each position has a check or an en passant square. That is
 * cheap, because such a position has few possible last moves.
 */
const FORCED_PLIES = 8;
/**
 * A side that has nothing but its king, pawns and unmoved rooks may lack a last move. If that side is to move, the
 * search takes back its previous move as well as the opponent's, which makes two plies.
 */
const CRAMPED_PLIES = 2;
const MOST_MOVES_NAMED = 3;

function pliesWorthTakingBack({ census, turn, checkers, skipped, unmoved }: Situation): number {
  if (checkers.length > 0 || skipped !== undefined) return FORCED_PLIES;
  return mayLackLastMove(armyOf(census, opposite(turn)), unmoved) ? CRAMPED_PLIES : 1;
}

/**
 * Whether moves can be taken back from the position, as far as the search goes. The answer is false only if every way
 * ends in a position that has no last move or fails a proof about the placement.
 */
export const hasPast = (now: Situation, budget: Budget): boolean =>
  now.depth >= pliesWorthTakingBack(now) ||
  hasQuietPast(now) ||
  someUnmove(now, (unmove) => runsOutOfSteps(budget) || canBeTakenBack(now, unmove, budget));

function canBeTakenBack(now: Situation, unmove: Unmove, budget: Budget): boolean {
  const before = takeBack(now, unmove);
  if (!before || (!isQuiet(unmove) && refutePlacement(before, budget))) return false;
  return hasPast(before, budget);
}

/** Up to `most` last moves that pass a test, counting those between the same squares as one. */
function distinctUnmoves(now: Situation, most: number, passes: (unmove: Unmove) => boolean): Unmove[] {
  const found: Unmove[] = [];
  someUnmove(now, (unmove) => {
    const isNew = !found.some(({ from, to }) => from === unmove.from && to === unmove.to);
    if (!isNew || !passes(unmove)) return false;
    found.push(unmove);
    return found.length === most;
  });
  return found;
}

export const possibleLastMoves = (now: Situation, most: number, budget: Budget): Unmove[] =>
  distinctUnmoves(now, most, (unmove) => canBeTakenBack(now, unmove, budget));

function wrongClock(now: Situation, budget: Budget): Proof {
  const [quiet] = distinctUnmoves(now, 1, (unmove) => takeBack(now, unmove) !== undefined);
  const moves = possibleLastMoves({ ...now, clock: 0 }, 2, budget);
  const named = moves.length === 1 ? ` (${describeUnmove(moves[0])})` : '';
  const reason = quiet
    ? `the position cannot arise from ${counted(now.clock, 'halfmove')} without a capture or a pawn move`
    : `${sideName(opposite(now.turn))}'s last move${named} must have been a capture or a pawn move, which sets it to 0`;
  const squares = moves.length === 1 ? [moves[0].from, moves[0].to] : now.checkers;
  const message = `The halfmove clock is ${now.clock}, but ${reason}.`;
  return { kind: 'halfmove-clock', message, squares, field: 'halfmove' };
}

/** Why an earlier position is impossible, as wordings for `fitting` to choose from, the fullest first. */
function whyImpossible(before: Situation, budget: Budget): string[] {
  const proof = refutePlacement(before, budget) ?? (hasLastMove(before) ? undefined : noLastMove(before));
  if (proof) return [proof.message, proof.brief ?? proof.message];
  return [`Every move that ${sideName(opposite(before.turn))} can have made before it is a dead end too.`];
}

function impossibleEarlierPosition(now: Situation, budget: Budget): Proof {
  const moves = distinctUnmoves(now, Infinity, (unmove) => takeBack(now, unmove) !== undefined);
  const before = takeBack(now, moves[0]);
  const reasons = before ? whyImpossible(before, budget) : [];
  const explained = (claim: string, lead = ''): string =>
    fitting(...reasons.map((reason) => `${claim}${lead} ${reason}`), claim);
  const lastMove = `${sideName(opposite(now.turn))}'s last move`;
  const squares = [...new Set(moves.flatMap(({ from, to }) => [to, from]))];
  const first = describeUnmove(moves[0]);
  if (now.skipped !== undefined) {
    const claim = `The en passant square ${makeSquare(now.skipped)} says that ${lastMove} was ${first}`;
    const message = explained(`${claim}, but no game reaches the position before it.`);
    return { kind: 'earlier-position', message, squares, field: 'enPassant' };
  }
  const choice =
    moves.length > MOST_MOVES_NAMED
      ? `one of ${moves.length} moves`
      : list([...new Set(moves.map(describeUnmove))], 'or');
  const claim = `${lastMove} can only have been ${choice}, but no game reaches the position before`;
  const message =
    moves.length === 1
      ? explained(`${claim} it.`)
      : explained(`${claim} any of them.`, ` Take back ${first}, for example.`);
  const { checkers } = now;
  if (checkers.length > 0) return { kind: 'earlier-position', message, squares, subject: checkers };
  return { kind: 'earlier-position', message, squares, field: 'side' };
}

/** Explains a position that has no past, although it has a last move when its clock is ignored. */
export function noPast(now: Situation, steps: number): Proof {
  const withoutClock = { ...now, clock: 0 };
  if (now.clock > 0 && hasPast(withoutClock, { steps })) return wrongClock(now, { steps });
  return impossibleEarlierPosition(withoutClock, { steps });
}
