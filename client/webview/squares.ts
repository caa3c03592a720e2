import type { Square } from 'chessops/types';
import { FILES, SQUARES, isLight } from '../../core/chess';
import { INK_COLORS, MARK_COLOR, PROBLEM_COLOR, SQUARE_COLORS, squareAt } from '../../core/draw';
import { describeSquare, type BoardView } from '../../core/ide';
import { element } from './dom';
import { dropTargetsOf } from './moves';
import { extendSketch, handleSketchKey } from './sketch';
import { handleSquareKey } from './square-keys';
import { sideAtBottom, onView, post, state } from './store';

const ARROW_KEYS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

const squareOfCell = (index: number): Square => squareAt(index & 7, index >> 3, sideAtBottom());
const withinBoard = (value: number): number => Math.min(Math.max(value, 0), 7);

function drawCell(cell: HTMLElement, index: number, { picture, cursor, checkedKing }: BoardView): void {
  const square = squareOfCell(index);
  const isFault = picture.problemSquares?.includes(square) === true;
  const cursorSquares = (!state.isUsingMouse && cursor?.squares) || [];
  cell.className = isLight(square) ? 'light' : 'dark';
  cell.classList.toggle('mark', [...cursorSquares, ...(picture.marks ?? [])].includes(square));
  cell.classList.toggle('fault', isFault);
  cell.classList.toggle('check', square === checkedKing);
  cell.classList.toggle('target', dropTargetsOf(state.brush).includes(square));
  cell.ariaLabel = describeSquare(square, picture.board[square]) + (isFault ? ', named by a problem' : '');
}

/** The 64 squares with their marks. They are also the board that keyboards and screen readers use. */
export function createSquares(): HTMLElement {
  const cells = SQUARES.map((index) => element('div', { role: 'gridcell', tabindex: index === 56 ? 0 : -1 }));
  const rows = [...FILES].map((_, row) => element('div', { role: 'row' }, ...cells.slice(row * 8, row * 8 + 8)));
  const grid = element(
    'div',
    { class: 'squares', role: 'grid', 'aria-label': 'Board', 'aria-describedby': 'keys' },
    ...rows,
  );

  cells.forEach((cell, index) => {
    cell.addEventListener('focus', () => {
      for (const other of cells) other.tabIndex = other === cell ? 0 : -1;
      post({ type: 'point', square: squareOfCell(index) });
      extendSketch(squareOfCell(index));
    });
    cell.addEventListener('blur', () => post({ type: 'point' }));
    cell.addEventListener('keydown', (event) => {
      const step = ARROW_KEYS[event.key];
      // With Shift, these keys step through the game.
      if (event.ctrlKey || event.metaKey || event.altKey || (step && event.shiftKey)) return;
      if (step) cells[withinBoard((index >> 3) + step[1]) * 8 + withinBoard((index & 7) + step[0])].focus();
      const square = squareOfCell(index);
      if (step || handleSketchKey(event.key, square) || handleSquareKey(event.key, square)) event.preventDefault();
    });
  });

  /** When the board turns round, the focus stays on its square. */
  let drawnBottom = sideAtBottom();
  const keepFocusOnFlip = (): void => {
    if (drawnBottom === sideAtBottom()) return;
    drawnBottom = sideAtBottom();
    const focused = cells.findIndex((cell) => cell === document.activeElement);
    if (focused >= 0) cells[63 - focused].focus();
  };

  onView((view) => {
    const colors = {
      ...SQUARE_COLORS[state.style.colors],
      mark: MARK_COLOR,
      fault: PROBLEM_COLOR,
      move: INK_COLORS.green,
    };
    for (const [name, color] of Object.entries(colors)) document.body.style.setProperty(`--${name}`, color);
    cells.forEach((cell, index) => drawCell(cell, index, view));
    keepFocusOnFlip();
  });
  return grid;
}
