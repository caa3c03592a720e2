import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { areAdjacent, attackers } from '../chess/attacks';
import {
  BISHOP,
  COLORS,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  SQUARES,
  colorOf,
  kindOf,
  manOf,
  manOn,
  rankOf,
  seenBy,
  sideName,
  squareList,
  type Board,
} from '../chess/board';
import { list } from '../text/wording';
import {
  FIRST_TWO_RANKS,
  floodFromMiddle,
  guardedSquares,
  squaresIn,
  stepsFrom,
  type Half,
  type Movement,
} from './home-half';
import { areaOf, type AreasByMan } from './piece-account';
import { runsOutOfSteps, type Budget, type Proof } from './proof';
import type { Survey } from './survey';
import { hasCastledShape, someStepBack, type Unmove } from './unmoves';

const STEPS_PER_POSITION = 200;
const INTRUDERS: readonly { kind: number; movement: Movement }[] = [
  { kind: BISHOP, movement: 'diagonal' },
  { kind: ROOK, movement: 'straight' },
  { kind: QUEEN, movement: 'any' },
  { kind: KING, movement: 'any' },
];

/** Whether an enemy piece on the first two ranks cannot walk out without a check. If all can, no search is needed. */
export function hasHemmedIntruder(areasByMan: AreasByMan, half: Half): boolean {
  const enemy = opposite(half.color);
  for (const { kind, movement } of INTRUDERS) {
    const men = areaOf(areasByMan, manOf(enemy, kind), half.color) & FIRST_TWO_RANKS;
    if (men === 0) continue;
    const king = areaOf(areasByMan, manOf(half.color, KING), half.color);
    const risky = kind === KING ? guardedSquares(half) : stepsFrom(half, king, movement);
    const pawns = areaOf(areasByMan, manOf(half.color, PAWN), half.color);
    const free = floodFromMiddle(half, movement, pawns | king | risky | men);
    if (men & ~stepsFrom(half, free, movement)) return true;
  }
  return false;
}

/**
 * Whether the search follows a man: it follows all on the first two ranks, and on the third the kings and the half's
 * own pawns. Leaving the others out is safe, because that only gives the tracked men more freedom.
 */
function isTracked(half: Half, man: number, square: Square): boolean {
  const rank = rankOf(seenBy(half.color, square));
  return rank < 2 || (rank === 2 && (kindOf(man) === KING || man === manOf(half.color, PAWN)));
}

/** The checks by a knight or from an adjacent square. Any other may have been blocked by a man that is not tracked. */
function contactChecks(board: Board): { king: Square; checker: Square }[] {
  const checks: { king: Square; checker: Square }[] = [];
  for (const color of COLORS) {
    const king = board.indexOf(manOf(color, KING));
    for (const checker of king < 0 ? [] : attackers(board, king, opposite(color)))
      if (kindOf(board[checker]) === KNIGHT || areAdjacent(king, checker)) checks.push({ king, checker });
  }
  return checks;
}

interface CageSearch {
  half: Half;
  unmoved: Square[];
  seen: Set<string>;
  budget: Budget;
}

/** The moves that can be taken back, by either side: the untracked men may have used up any number of turns. */
function unmovesOf(board: Board, { unmoved }: CageSearch): Unmove[] {
  const checks = contactChecks(board);
  const unmoves: Unmove[] = [];
  for (const color of COLORS) {
    someStepBack(board, unmoved, color, (unmove) => {
      if (checks.every(({ checker }) => checker === unmove.to)) unmoves.push(unmove);
      return false;
    });
  }
  return unmoves;
}

function without(board: Board, square: Square): Board {
  const smaller = board.slice();
  smaller[square] = 0;
  return smaller;
}

/**
 * Finds the square of a man that an unmove takes out of the tracked squares. A king that may have castled counts as
 * such a man, because the search cannot take castling back and must not give a false proof.
 */
function leaver(board: Board, unmoves: readonly Unmove[], { half }: CageSearch): Square | undefined {
  const castled = hasCastledShape(board, half.color) ? board.indexOf(manOf(half.color, KING)) : undefined;
  return castled ?? unmoves.find(({ man, from }) => !isTracked(half, man, from))?.to;
}

const intrudersOn = (board: Board, owner: Color): Square[] =>
  SQUARES.filter((square) => board[square] && colorOf(board[square]) !== owner);

/** Whether unmoves can take every enemy man out. It searches breadth first, and restarts whenever a man has left. */
function canRelease(start: Board, search: CageSearch): boolean {
  if (intrudersOn(start, search.half.color).length === 0) return true;
  const queue = [start];
  for (const board of queue) {
    const key = String.fromCharCode.apply(undefined, board as unknown as number[]);
    if (search.seen.has(key)) continue;
    search.seen.add(key);
    if (runsOutOfSteps(search.budget, STEPS_PER_POSITION)) return true;
    const unmoves = unmovesOf(board, search);
    const leaving = leaver(board, unmoves, search);
    if (leaving !== undefined) {
      if (canRelease(without(board, leaving), search)) return true;
      continue;
    }
    for (const { man, from, to } of unmoves) {
      const before = without(board, to);
      before[from] = man;
      // The checker is still on the board, so only a move by the king can have answered its check.
      if (contactChecks(before).every(({ king }) => king === from)) queue.push(before);
    }
  }
  return false;
}

/**
 * Proves that an enemy piece on a side's first two ranks never gets out, in whatever order the moves of the men there
 * are taken back. Turns are ignored, and so is any check that another piece could have blocked.
 */
export function refuteCage(survey: Survey, half: Half, budget: Budget): Proof | undefined {
  const { board, mayBeChess960 } = survey.now;
  const owner = half.color;
  if (mayBeChess960 || (half.walls & FIRST_TWO_RANKS) === 0 || !hasHemmedIntruder(survey.areasByMan, half))
    return undefined;
  const unmoved = squaresIn(half, half.walls);
  const isLocked = (men: Board): boolean => !canRelease(men, { half, unmoved, seen: new Set(), budget });
  const tracked: Board = board.map((man, square) => (isTracked(half, man, square) ? man : 0));
  if (!isLocked(tracked)) return undefined;
  // Bystanders are dropped, so that the message names only the men that matter.
  const cage = SQUARES.reduce(
    (men, square) => (men[square] && isLocked(without(men, square)) ? without(men, square) : men),
    tracked,
  );
  const squares = SQUARES.filter((square) => cage[square]);
  const intruders = intrudersOn(cage, owner);
  const men = list(intruders.map((square) => manOn(board, square).slice('the '.length)));
  const bars = squareList(squares.filter((square) => !intruders.includes(square)));
  const [all, one] = intruders.length === 1 ? ['', 'it'] : [intruders.length === 2 ? ' both' : ' all', 'one of them'];
  const claim = `${sideName(opposite(owner))}'s ${men} cannot${all} have got there`;
  const reason = `in whatever order legal moves are taken back, ${one} stays locked in by the ${owner} pieces on ${bars}`;
  return { kind: 'cage', message: `${claim}: ${reason}.`, squares, subject: intruders };
}
