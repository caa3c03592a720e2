import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { element } from './dom';
import { createGround } from './ground';
import { createPromotion } from './promotion';
import { createSquares } from './squares';
import { bottom, onView, state } from './store';
import { createPalette, createPocket } from './trays';

/** The board between the two sides' trays. */
export function createStage(): HTMLElement {
  const frame = element('div', { class: 'frame' });
  const ground = createGround();
  frame.append(createSquares(ground), ground.element, createPromotion());
  const traysOf = (color: Color): HTMLElement =>
    element('div', { class: 'trays' }, createPocket(color, ground), createPalette(color, ground));
  const trays = { white: traysOf('white'), black: traysOf('black') };
  const stage = element('div', { class: 'stage', tabindex: -1 }, trays.black, frame, trays.white);
  // chessground keeps a click from moving the focus, but keys should now come to the panel.
  stage.addEventListener('pointerdown', () => state.promotion ?? stage.focus({ preventScroll: true }));
  onView(({ picture }) => {
    const rows = (picture.pocket ? 2 : 0) + (state.answer?.game?.isDerived ? 0 : 2);
    document.body.style.setProperty('--trays', String(rows));
    if (stage.lastChild === trays[bottom()]) return;
    frame.before(trays[opposite(bottom())]);
    frame.after(trays[bottom()]);
  });
  return stage;
}
