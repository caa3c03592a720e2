import type { Step } from '../../core/board/messages';
import { element, pictureButton, setEnabled, setPressed } from './dom';
import { icon } from './icons';
import { flip, onView, post, state } from './store';

function stepButton(step: Step, label: string): HTMLElement {
  const created = pictureButton(label, icon(step), () => post({ type: 'step', step }));
  onView(() => setEnabled(created, state.answer?.steps[step] !== undefined));
  return created;
}

function createMoveBar(): HTMLElement {
  const label = element('span', { class: 'move' });
  const bar = element(
    'div',
    { class: 'moves', role: 'group', 'aria-label': 'Moves of the game' },
    stepButton('first', 'Start of the game'),
    stepButton('back', 'Previous move'),
    label,
    stepButton('forward', 'Next move'),
    stepButton('last', 'End of the line'),
  );
  onView(() => {
    bar.hidden = !state.answer?.game;
    label.textContent = state.answer?.game?.label ?? '';
  });
  return bar;
}

export function createHeader(): HTMLElement {
  const fileName = element('h1');
  const place = element('span', { class: 'place' });
  const pin = pictureButton('Pin: do not follow the cursor', icon('pin'), () =>
    post({ type: 'pin', isPinned: !state.bookmark?.isPinned }),
  );
  onView(() => {
    fileName.textContent = state.fileName ?? '';
    const ordinal = state.answer?.ordinal;
    place.textContent = ordinal
      ? `${ordinal.number.toLocaleString('en')} of ${ordinal.count.toLocaleString('en')}`
      : '…';
    setPressed(pin, state.bookmark?.isPinned === true);
  });
  const bar = element(
    'div',
    { class: 'bar' },
    fileName,
    stepButton('previous', 'Previous position'),
    place,
    stepButton('next', 'Next position'),
    pin,
    pictureButton('Flip the board', icon('flip'), flip),
  );
  return element('header', {}, bar, createMoveBar());
}
