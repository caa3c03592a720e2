import { FILES } from '../../core/chess';
import { createArrows } from './arrows';
import { element } from './dom';
import type { Ground } from './ground';
import { sendInOrder } from './inputs';
import { createPromotion } from './promotion';
import { createSquares } from './squares';
import { sideAtBottom, onView, shownIf, state } from './store';

/** A trackpad sends many small wheel events. This many pixels of them make one step. */
const PIXELS_PER_STEP = 50;

function stepByWheel(stage: HTMLElement): void {
  let pixels = 0;
  function onWheel(event: WheelEvent): void {
    if (!state.answer?.game || event.ctrlKey || state.promotion) return;
    event.preventDefault();
    pixels += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * PIXELS_PER_STEP;
    if (Math.abs(pixels) < PIXELS_PER_STEP) return;
    // Leaving the comment box saves its words for the move that is still shown.
    stage.focus({ preventScroll: true });
    sendInOrder({ kind: 'step', step: pixels > 0 ? 'forward' : 'back' });
    pixels = 0;
  }
  stage.addEventListener('wheel', onWheel, { passive: false });
}

/** The coordinates stand outside the squares, where no piece can cover them. */
function createCoordinates(name: 'files' | 'ranks', labels: readonly string[]): HTMLElement {
  const rim = element(
    'div',
    { class: name, 'aria-hidden': 'true' },
    ...labels.map((label) => element('span', {}, label)),
  );
  onView(() => rim.classList.toggle('flipped', sideAtBottom() === 'black'));
  return shownIf(() => state.style.coordinates, rim);
}

/** Builds the board: its squares, pieces, arrows and promotion dialog, and the coordinates round it. */
export function createStage(ground: Ground): HTMLElement {
  const frame = element('div', { class: 'frame' }, createSquares(), ground.element, createArrows(), createPromotion());
  const rims = [createCoordinates('files', [...FILES]), createCoordinates('ranks', [...'87654321'])];
  const stage = element('div', { class: 'stage', tabindex: -1 }, frame, ...rims);
  // chessground keeps a click from moving the focus, but keys should now come to the panel.
  stage.addEventListener('pointerdown', () => state.promotion ?? stage.focus({ preventScroll: true }), true);
  stepByWheel(stage);
  return stage;
}
