import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import { numberLabel } from '../../pgn/game';
import { ENGLISH, type Notation } from '../../pgn/languages';
import { inNotation } from '../../pgn/translate';

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Spells out the length of a mate: 2 becomes "in two". */
export const inMoves = (moves: number): string => `in ${COUNTS[moves - 1] ?? moves}`;

/** Writes a line as numbered moves, such as "1. Ra6 bxa6 2. b7#". */
export function lineInWords(start: Position, line: readonly Move[], notation: Notation = ENGLISH): string {
  const position = start.clone();
  const words = line.map((move, index) => {
    const hasNumber = index === 0 || position.turn === 'white';
    const number = hasNumber ? `${numberLabel(position.fullmoves, position.turn)} ` : '';
    const san = makeSan(position, move);
    position.play(move);
    return number + inNotation(san, notation);
  });
  return words.join(' ');
}
