import type { Position } from 'chessops/chess';
import type { Move, NormalMove } from 'chessops/types';
import { moveEquals } from 'chessops/util';
import { LONGEST_MATE, OutOfSteps, defenceOf, type Budget } from './search';
import { after, budgetFor, shortestMate, unlessSpent } from './solve';

/** Whether a position and its given keys bear out a claim of mate, as data. */

/** For one claim of more than three moves. It is spent while the user types, so it lasts some tens of milliseconds. */
export const STEPS_OF_A_CLAIM = 30_000;

export type Defence = NormalMove | 'stalemate';

export interface Judgement {
  /** Undefined if there is no mate within the claimed moves. */
  shortest: { moves: number; key: NormalMove } | undefined;
  /** For each given key, what holds against it; undefined if it mates in time, or if that is not known. */
  defences: (Defence | undefined)[];
  /** False if the steps ran out before each given key was decided. */
  areKeysDecided: boolean;
  /** The keys that are not given. Empty unless the claim is exact and all given keys work. */
  otherKeys: NormalMove[];
}

/** What holds for the side to move against a mate in so many moves. It may throw `OutOfSteps`. */
export function defenceWithin(position: Position, moves: number, budget: Budget): Defence | undefined {
  if (moves > LONGEST_MATE) throw new OutOfSteps();
  return defenceOf(position, moves, budgetFor(moves, budget));
}

const defenceTo = (position: Position, key: Move, moves: number, budget: Budget): Defence | undefined =>
  defenceWithin(after(position, key), moves - 1, budget);

/** Undefined if the steps run out before it is known whether there is such a mate. */
export function judge(position: Position, moves: number, given: readonly Move[]): Judgement | undefined {
  const budget = { steps: STEPS_OF_A_CLAIM };
  return unlessSpent(() => {
    const shortest = shortestMate(position, moves, budget);
    const isKnownKey = (key: Move): boolean => shortest !== undefined && moveEquals(key, shortest.key);
    const answers = given.map((key) =>
      unlessSpent(() => ({ defence: isKnownKey(key) ? undefined : defenceTo(position, key, moves, budget) })),
    );
    const defences = answers.map((answer) => answer?.defence);
    const isExact = shortest?.moves === moves && defences.every((defence) => !defence);
    const keys = isExact ? unlessSpent(() => [shortest.key, ...shortest.otherKeys]) : undefined;
    return {
      shortest,
      defences,
      areKeysDecided: answers.every(Boolean),
      otherKeys: (keys ?? []).filter((key) => !given.some((other) => moveEquals(key, other))),
    };
  });
}
