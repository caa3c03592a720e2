import { makeSquare } from 'chessops/util';
import { COLORS, SQUARES, letterOf, manOfLetter, type Man } from '../chess/board';
import { parseShape, splitMarks, writeShape } from '../fen/drawing';
import type { Picture } from './picture';

/** A frame is a picture packed into one HTML attribute, from which the page's script redraws the board. */

export function writeFrame({ board, turn, arrows = [], marks = [], pocket }: Picture): string {
  const shapes = [...arrows.map((arrow) => writeShape({ ink: 'green', ...arrow })), ...marks.map(makeSquare)];
  const letters = (men: Iterable<Man>): string => Array.from(men, letterOf).join('');
  return [letters(board), turn, shapes.join(), ...(pocket ? [letters(pocket)] : [])].join(' ');
}

/** Unpacks a frame. Untrusted text is safe to pass, since only numbers and known words reach the picture. */
export function readFrame(frame: string): Picture {
  const [board, turn, shapes = '', pocket] = frame.split(' ');
  return {
    board: Uint8Array.from(SQUARES, (square) => manOfLetter(board[square] ?? '.')),
    turn: COLORS.find((color) => color === turn),
    ...splitMarks(shapes.split(',').flatMap((shape) => parseShape(shape) ?? [])),
    pocket: pocket === undefined ? undefined : [...pocket].map(manOfLetter).filter(Boolean),
  };
}
