import type { Position } from 'chessops/chess';
import { makeSanAndPlay } from 'chessops/san';
import type { NormalMove } from 'chessops/types';
import { sideName, type Arrow } from '../../chess/board';
import type { Mate, Solution } from '../../mate/solve';
import { ENGLISH } from '../../pgn/languages';
import { arrowOf } from '../../pgn/moves';
import { inNotation } from '../../pgn/translate';
import { inMoves, lineInWords } from '../../rules/mate/wording';
import type { SolvingTask } from './task';

/** What the search has found, for the user. */

export interface SolutionView {
  sentences: string[];
  /** One arrow for each key, which is a first move that forces the mate. */
  arrows: Arrow[];
  mate?: Mate;
}

/** A line of play without move numbers. */
export function sansOf(start: Position, line: readonly NormalMove[], notation = ENGLISH): string[] {
  const position = start.clone();
  return line.map((move) => inNotation(makeSanAndPlay(position, move), notation));
}

export function solutionInWords({ position, notation }: SolvingTask, { mate, noneWithin }: Solution): string[] {
  const side = sideName(position.turn);
  if (!position.hasDests()) return [`${side} is ${position.isCheck() ? 'checkmated' : 'stalemated'}.`];
  if (!mate) return [`${side} has no mate ${inMoves(noneWithin)} moves or fewer. The search went no further.`];
  const keys = mate.keys.map((key) => lineInWords(position, [key], notation));
  return [
    `${side} mates ${inMoves(mate.moves)}: ${lineInWords(position, mate.line, notation)}`,
    `${keys.length > 1 ? 'Keys' : 'Key'}: ${keys.join(', ')}`,
    ...(mate.hasAllKeys ? [] : ['There may be more keys: the search ended before it had tried every move.']),
  ];
}

export const viewOfSolution = (task: SolvingTask, solution: Solution): SolutionView => ({
  sentences: solutionInWords(task, solution),
  arrows: solution.mate?.keys.map((key): Arrow => ({ ...arrowOf(task.position, key), ink: 'blue' })) ?? [],
  mate: solution.mate,
});
