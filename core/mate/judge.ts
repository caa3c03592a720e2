import type { Position } from 'chessops/chess';
import type { Move, NormalMove } from 'chessops/types';
import { moveEquals } from 'chessops/util';
import { LONGEST_MATE, OutOfSteps, defenceOf, type Budget } from './search';
import { after, budgetFor, shortestMate, unlessSpent } from './solve';

/** Whether a position and its given keys bear out a claim of mate, as data. */

/**
 * The budget for checking one claim of a mate in more than three moves. Claims are checked while the user types, so the
 * budget lasts only some tens of milliseconds.
 */
export const STEPS_OF_A_CLAIM = 30_000;

export type Defence = NormalMove | 'stalemate';

export interface Judgement {
  /** The length and a key of the shortest mate, or undefined if there is no mate within the claimed moves. */
  shortest: { moves: number; key: NormalMove } | undefined;
  /** For each given key, the defence that refutes it; undefined if the key mates in time, or if that is not known. */
  defences: (Defence | undefined)[];
  /** False if the steps ran out before each given key was decided. */
  areKeysDecided: boolean;
  /**
   * The keys that work but were not given. They are looked for only if the shortest mate has just the claimed length
   * and no given key is refuted.
   */
  otherKeys: NormalMove[];
}

/** The defence with which the side to move avoids mate in `moves` moves, if any. It may throw `OutOfSteps`. */
export function defenceWithin(position: Position, moves: number, budget: Budget): Defence | undefined {
  if (moves > LONGEST_MATE) throw new OutOfSteps();
  return defenceOf(position, moves, budgetFor(moves, budget));
}

const defenceTo = (position: Position, key: Move, moves: number, budget: Budget): Defence | undefined =>
  defenceWithin(after(position, key), moves - 1, budget);

/**
 * Checks a claim of mate in `moves`, and the keys that are given for it. The result is undefined if the steps run out
 * before it is known whether there is such a mate.
 */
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
