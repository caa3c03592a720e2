import type { Square } from 'chessops/types';
import { COLORS, FILES, fileOf, letterOf, rankOf, sideName } from '../chess/board';
import { handOf, squareAt } from './layout';
import { bottomSide, type Picture, type Style } from './picture';

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

function drawSquare({ board, marks, problemSquares, arrows }: Picture, square: Square): string {
  const letter = letterOf(board[square]);
  if (problemSquares?.includes(square)) return `!${letter}!`;
  const isMarked = marks?.includes(square) || arrows?.some(({ from, to }) => from === square || to === square);
  return isMarked ? `[${letter}]` : ` ${letter} `;
}

function drawHands({ pocket }: Picture): string[] {
  if (!pocket) return [];
  return COLORS.map((color) => {
    const letters = handOf(pocket, color).map(({ man, count }) => letterOf(man).repeat(count));
    return `${sideName(color)} in hand: ${letters.join('') || '-'}`;
  });
}

/** An ASCII board for terminals and plain text: `[N]` is a marked square and `!N!` one that a problem names. */
export function textBoard(picture: Picture, style: Style): string {
  const bottom = bottomSide(style, picture.turn);
  const rows = EIGHT.map((row) => {
    const squares = EIGHT.map((column) => drawSquare(picture, squareAt(column, row, bottom))).join('');
    return style.coordinates ? `${rankOf(squareAt(0, row, bottom)) + 1} ${squares}` : squares;
  });
  if (style.coordinates)
    rows.push(`   ${EIGHT.map((column) => FILES[fileOf(squareAt(column, 7, bottom))]).join('  ')}`);
  return [...rows, ...drawHands(picture)].map((line) => line.trimEnd()).join('\n');
}
