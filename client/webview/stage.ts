import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { createArrows } from './arrows';
import { element } from './dom';
import type { Ground } from './ground';
import { createPromotion } from './promotion';
import { createSquares } from './squares';
import { bottom, onView, state } from './store';
import { createPalette, createPocket } from './trays';

/** The board between the two sides' trays. It takes the room that the rest of the page leaves. */
export function createStage(ground: Ground): HTMLElement {
  const frame = element('div', { class: 'frame' }, createSquares(), ground.element, createArrows(), createPromotion());
  const traysOf = (color: Color): HTMLElement =>
    element('div', { class: 'trays' }, createPocket(color, ground), createPalette(color, ground));
  const trays = { white: traysOf('white'), black: traysOf('black') };
  const stage = element('div', { class: 'stage', tabindex: -1 }, trays.black, frame, trays.white);
  // chessground keeps a click from moving the focus, but keys should now come to the panel.
  stage.addEventListener('pointerdown', () => state.promotion ?? stage.focus({ preventScroll: true }));
  onView(({ picture }) => {
    stage.style.setProperty('--pockets', picture.pocket ? '2' : '0');
    if (stage.lastChild === trays[bottom()]) return;
    frame.before(trays[opposite(bottom())]);
    frame.after(trays[bottom()]);
  });
  return element('div', { class: 'room' }, stage);
}
