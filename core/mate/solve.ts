import type { Position } from 'chessops/chess';
import type { Move, NormalMove } from 'chessops/types';
import { boardMovesOf } from '../chess/legal-moves';
import { LONGEST_MATE, OutOfSteps, defenceOf, keyMoveOf, keysOf, type Budget } from './search';

/** Whole answers from the search: the shortest mate, its keys and its main line. */

/** Mates of up to this many moves are searched for without a limit on the steps. */
export const ALWAYS_SOLVED = 3;

const UNLIMITED: Budget = { steps: Infinity };

/** The budget that a search for a mate of that length draws on. */
export const budgetFor = (moves: number, budget: Budget): Budget => (moves <= ALWAYS_SOLVED ? UNLIMITED : budget);

/** Runs a search and returns its result, or undefined if the search runs out of steps. */
export function unlessSpent<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfSteps) return undefined;
    throw error;
  }
}

/** Whether the search knows the position's rules. It knows only standard chess and Chess960. */
export const isSearchable = ({ rules }: Position): boolean => rules === 'chess';

export function after(position: Position, move: Move): Position {
  const next = position.clone();
  next.play(move);
  return next;
}

export interface ShortestMate {
  moves: number;
  key: NormalMove;
  /** The remaining keys. Iterating over them resumes the search, so it may throw `OutOfSteps`. */
  otherKeys: Iterable<NormalMove>;
}

/** The shortest mate of at most so many moves. It may throw `OutOfSteps`. */
export function shortestMate(position: Position, most: number, budget: Budget): ShortestMate | undefined {
  for (let moves = 1; moves <= most; moves++) {
    if (moves > LONGEST_MATE) throw new OutOfSteps();
    const keys = keysOf(position, moves, budgetFor(moves, budget));
    const key = keys.next().value;
    if (key) return { moves, key, otherKeys: keys };
  }
  return undefined;
}

/**
 * The main line of a shortest mate: the key, and then the longest defence and the attacker's reply at each turn. The
 * line is cut short if the steps run out.
 */
export function mainLineFrom(position: Position, key: NormalMove, moves: number, budget: Budget): NormalMove[] {
  const line = [key];
  let reached = after(position, key);
  unlessSpent(() => {
    for (let left = moves - 1; left > 0; left--) {
      const defence = defenceOf(reached, left - 1, budgetFor(left, budget));
      const next = typeof defence === 'object' && keyMoveOf(after(reached, defence), left, budgetFor(left, budget));
      if (!next) return;
      line.push(defence, next);
      reached = after(after(reached, defence), next);
    }
  });
  return line;
}

export interface Mate {
  /** The length of the shortest mate, counted in the attacker's moves. */
  moves: number;
  keys: NormalMove[];
  /** False if the steps ran out before every other first move was tried. */
  hasAllKeys: boolean;
  line: NormalMove[];
}

export interface Solution {
  mate?: Mate;
  /** There is certainly no mate in this many moves or fewer. */
  noneWithin: number;
}

/** Each legal move with the position after it. Checks come first, since they are soonest proved or refuted. */
function triesIn(position: Position): { move: NormalMove; reached: Position }[] {
  const tries = boardMovesOf(position).map((move) => ({ move, reached: after(position, move) }));
  const checks = tries.filter(({ reached }) => reached.isCheck());
  return [...checks, ...tries.filter((one) => !checks.includes(one))];
}

/** A search that needs more steps than this is split into one search for each first move, so that it can pause. */
const STEPS_AT_ONCE = 10_000;

function* hasMate(position: Position, moves: number, budget: Budget): Generator<void, boolean> {
  const allowed = Math.min(budget.steps, STEPS_AT_ONCE);
  const part = { steps: allowed };
  const isFound = unlessSpent(() => keyMoveOf(position, moves, part) !== undefined);
  budget.steps -= allowed - part.steps;
  if (isFound !== undefined) return isFound;
  if (budget.steps < 0) throw new OutOfSteps();
  for (const { reached } of triesIn(position)) if (yield* isMated(reached, moves - 1, budget)) return true;
  return false;
}

/** Whether the side to move is mated in so many moves. Unless that is quickly known, it yields before each defence. */
function* isMated(position: Position, moves: number, budget: Budget): Generator<void, boolean> {
  if (moves < ALWAYS_SOLVED || !position.hasDests()) {
    yield;
    return defenceOf(position, moves, budget) === undefined;
  }
  for (const { reached } of triesIn(position)) {
    yield;
    if (!(yield* hasMate(reached, moves, budget))) return false;
  }
  return true;
}

/**
 * Searches for ever longer mates until one is found or the steps are spent. It yields often, so that a caller can pause
 * or stop.
 */
export function* solving(position: Position, steps: number, most = LONGEST_MATE): Generator<void, Solution> {
  const budget = { steps };
  const tries = triesIn(position);
  const longest = Math.min(most, LONGEST_MATE);
  for (let moves = 1; moves <= longest; moves++) {
    const keys: NormalMove[] = [];
    let hasAllKeys = true;
    try {
      for (const { move, reached } of tries)
        if (yield* isMated(reached, moves - 1, budgetFor(moves, budget))) keys.push(move);
    } catch (error) {
      if (!(error instanceof OutOfSteps)) throw error;
      hasAllKeys = false;
    }
    const noneWithin = moves - 1;
    if (keys.length > 0)
      return { mate: { moves, keys, hasAllKeys, line: mainLineFrom(position, keys[0], moves, { steps }) }, noneWithin };
    if (!hasAllKeys) return { noneWithin };
  }
  return { noneWithin: longest };
}

/** The budget for a solution that the user has asked for. It lasts a few seconds. */
export const STEPS_ON_REQUEST = 3_000_000;

export function solve(position: Position, steps = STEPS_ON_REQUEST, most = LONGEST_MATE): Solution {
  const search = solving(position, steps, most);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
