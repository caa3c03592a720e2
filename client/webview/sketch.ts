import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { INKS, type Arrow, type Ink } from '../../core/chess';
import { perform } from './inputs';
import { say } from './speech';
import { state, update } from './store';

/** Drawing arrows and rings: with the right button as on Lichess, or with the keys 1 to 4. */

function inkOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): Ink {
  const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
  return INKS[Number(isRed) + 2 * Number(isBlue)];
}

function finish(shape: Arrow | undefined): void {
  update({ sketch: undefined });
  if (shape) perform({ kind: 'draw', shape });
}

export function listenToRightButton(board: HTMLElement, squareUnder: (event: MouseEvent) => Square | undefined): void {
  const RIGHT = 2;
  let isDragging = false;
  board.addEventListener('contextmenu', (event) => event.preventDefault());
  board.addEventListener('pointerdown', (event) => {
    const square = squareUnder(event);
    if (event.button !== RIGHT || square === undefined) return;
    isDragging = true;
    board.setPointerCapture(event.pointerId);
    update({ sketch: { from: square, to: square, ink: inkOf(event) } });
  });
  board.addEventListener('pointermove', (event) => {
    if (isDragging) extendSketch(squareUnder(event));
  });
  board.addEventListener('pointerup', (event) => {
    const to = squareUnder(event);
    if (isDragging) finish(state.sketch && to !== undefined ? { ...state.sketch, to } : undefined);
    isDragging = false;
  });
}

export function extendSketch(to: Square | undefined): void {
  const { sketch } = state;
  if (sketch && to !== undefined && to !== sketch.to) update({ sketch: { ...sketch, to } });
}

/** A digit begins a shape on one square and ends it on another, or on the same for a ring. False for any other key. */
export function handleSketchKey(key: string, square: Square): boolean {
  const ink = /^\d$/.test(key) ? INKS[Number(key) - 1] : undefined;
  if (!ink) return false;
  if (state.sketch) finish({ from: state.sketch.from, to: square, ink });
  else {
    update({ sketch: { from: square, to: square, ink } });
    say(`Drawing in ${ink} from ${makeSquare(square)}. Press ${key} again where it ends.`);
  }
  return true;
}
