import type { Position } from 'chessops/chess';
import { makeSquare } from 'chessops/util';
import { boardMovesOf } from '../../../chess/legal-moves';
import { readMove } from '../../../pgn/moves';
import { MOVE } from '../../../pgn/notation';
import { falseSignOf } from '../../../pgn/signs';
import { matchAt } from '../../../text/spans';

/** Text is unfinished if some ending makes it right. These are the endings that are worth trying. */

/**
 * Returns every suffix of the samples: for "e2->e4", these are "e2->e4", "2->e4", "->e4" and so on. However much of a
 * word of that shape has been typed, one of them completes it.
 */
export const suffixesOf = (...samples: string[]): string[] =>
  samples.flatMap((sample) => [...sample].map((_, at) => sample.slice(at)));

/** Whether more keys could turn the text into one of the words. */
export const beginsOneOf = (words: readonly string[], text: string): boolean =>
  words.some((word) => word !== text && word.startsWith(text));

function isSoundMove(position: Position, text: string): boolean {
  const move = matchAt(MOVE, text, 0)?.[0] === text ? readMove(position, text) : undefined;
  return move !== undefined && !falseSignOf(position, move, text);
}

/** Whether more keys could turn the text into a legal move, in any notation that we read. */
export function beginsMove(position: Position, text: string): boolean {
  const steps = boardMovesOf(position).map(({ from, to }) => makeSquare(from) + makeSquare(to));
  const drops = position.pockets ? [...position.dropDests()].map((to) => `@${makeSquare(to)}`) : [];
  const captures = steps.map((step) => `x${step.slice(2)}`);
  const endings = new Set(['', ...suffixesOf(...steps, ...captures, ...drops, 'O-O', '0-0', 'O-O-O', '0-0-0')]);
  return [...endings].some(
    (ending) => isSoundMove(position, text + ending) || isSoundMove(position, `${text}${ending}Q`),
  );
}
