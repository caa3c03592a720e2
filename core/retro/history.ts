import { makeSquare, opposite } from 'chessops/util';
import { sideName } from '../chess/board';
import { counted, list } from '../text/wording';
import type { Rule } from '../rules/rule';
import { hasLastMove, noLastMove } from './last-move';
import { refutePlacement } from './static-proofs';
import { isSpent, type Budget, type Proof } from './proof';
import type { Situation } from './situation';
import { takeBack } from './take-back';
import { describeUnmove, isQuiet, someUnmove, type Unmove } from './unmoves';

export const EARLIER_POSITION: Rule = {
  code: 'unreachable/earlier-position',
  level: 'information',
  explanation: 'There are moves that could have been the last, but each starts from a position that no game reaches.',
  example: '4k3/8/8/8/1P6/P7/P1P5/4K3 b - b3 0 1',
  fix: 'Changes the side to move, or removes castling rights or the en passant square, if the position is then sound.',
};

export const HALFMOVE_CLOCK: Rule = {
  code: 'unreachable/halfmove-clock',
  level: 'information',
  explanation:
    'The halfmove clock says that the last moves were neither captures nor pawn moves, but the position cannot ' +
    'arise without one.',
  example: '8/8/2k5/3P4/8/8/8/6K1 b - - 7 52',
  fix: 'Sets the clock to 0, or changes the side to move, if the position is then sound.',
};

/** A check or an en passant square leaves few last moves, so a run of them is cheap to follow this far. */
const FORCED_PLIES = 8;
/** A side with nothing but king, pawns and unmoved rooks can run out of last moves, so it is tried for one too. */
const CRAMPED_PLIES = 2;
const MOST_MOVES_NAMED = 3;

function pliesWorthTakingBack({ census, turn, checkers, skipped, unmoved }: Situation): number {
  if (checkers.length > 0 || skipped !== undefined) return FORCED_PLIES;
  const { men, pawns } = turn === 'white' ? census.black : census.white;
  return men - pawns.length > Math.max(unmoved.length, 1) ? 1 : CRAMPED_PLIES;
}

/** False only if every way to take moves back ends in an impossible position. */
export const hasPast = (now: Situation, budget: Budget): boolean =>
  now.depth >= pliesWorthTakingBack(now) ||
  someUnmove(now, (unmove) => isSpent(budget) || isPossible(now, unmove, budget));

function isPossible(now: Situation, unmove: Unmove, budget: Budget): boolean {
  const before = takeBack(now, unmove);
  if (!before || (!isQuiet(unmove) && refutePlacement(before, budget))) return false;
  return hasPast(before, budget);
}

/** Up to `most` last moves that pass a test, counting those between the same squares as one. */
function distinctUnmoves(now: Situation, most: number, passes: (unmove: Unmove) => boolean): Unmove[] {
  const found: Unmove[] = [];
  someUnmove(now, (unmove) => {
    const isNew = !found.some(({ from, to }) => from === unmove.from && to === unmove.to);
    return isNew && passes(unmove) && found.push(unmove) === most;
  });
  return found;
}

export const possibleLastMoves = (now: Situation, most: number, budget: Budget): Unmove[] =>
  distinctUnmoves(now, most, (unmove) => isPossible(now, unmove, budget));

function wrongClock(now: Situation, budget: Budget): Proof {
  const [quiet] = distinctUnmoves(now, 1, (unmove) => takeBack(now, unmove) !== undefined);
  const moves = possibleLastMoves({ ...now, clock: 0 }, 2, budget);
  const named = moves.length === 1 ? ` (${describeUnmove(moves[0])})` : '';
  const reason = quiet
    ? `the position cannot arise from ${counted(now.clock, 'halfmove')} without a capture or a pawn move`
    : `${sideName(opposite(now.turn))}'s last move${named} must have been a capture or a pawn move, which sets it to 0`;
  const squares = moves.length === 1 ? [moves[0].from, moves[0].to] : now.checkers;
  const message = `The halfmove clock is ${now.clock}, but ${reason}.`;
  return { rule: HALFMOVE_CLOCK, message, squares, field: 'halfmove' };
}

function whyImpossible(before: Situation, budget: Budget): string {
  const proof = refutePlacement(before, budget) ?? (hasLastMove(before) ? undefined : noLastMove(before));
  return (
    proof?.message ?? `Every move that ${sideName(opposite(before.turn))} can have made before it is a dead end too.`
  );
}

function impossibleEarlierPosition(now: Situation, budget: Budget): Proof {
  const moves = distinctUnmoves(now, Infinity, (unmove) => takeBack(now, unmove) !== undefined);
  const before = takeBack(now, moves[0]);
  const reason = before ? whyImpossible(before, budget) : '';
  const lastMove = `${sideName(opposite(now.turn))}'s last move`;
  const squares = [...new Set(moves.flatMap(({ from, to }) => [to, from]))];
  const first = describeUnmove(moves[0]);
  if (now.skipped !== undefined) {
    const claim = `The en passant square ${makeSquare(now.skipped)} says that ${lastMove} was ${first}`;
    const message = `${claim}, but no game reaches the position before it. ${reason}`;
    return { rule: EARLIER_POSITION, message, squares, field: 'enPassant' };
  }
  const choice =
    moves.length > MOST_MOVES_NAMED
      ? `one of ${moves.length} moves`
      : list([...new Set(moves.map(describeUnmove))], 'or');
  const ending = moves.length === 1 ? `it. ${reason}` : `any of them. Take back ${first}, for example. ${reason}`;
  const message = `${lastMove} can only have been ${choice}, but no game reaches the position before ${ending}`;
  const { checkers } = now;
  if (checkers.length > 0) return { rule: EARLIER_POSITION, message, squares, subject: checkers };
  return { rule: EARLIER_POSITION, message, squares, field: 'side' };
}

/** Explains a position that has no past, although it has a last move when its clock is ignored. */
export function noPast(now: Situation, steps: number): Proof {
  const withoutClock = { ...now, clock: 0 };
  if (now.clock > 0 && hasPast(withoutClock, { steps })) return wrongClock(now, { steps });
  return impossibleEarlierPosition(withoutClock, { steps });
}
