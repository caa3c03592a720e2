import type { Step } from '../../core/ide';
import { element, pictureButton, setEnabled, setPressed } from './dom';
import { icon } from './icons';
import { inTurn, send, sendInOrder } from './inputs';
import { flip, onView, state } from './store';

function stepButton(step: Step, label: string): HTMLElement {
  const created = element('button', { type: 'button', class: 'tool', 'aria-label': label, title: label }, icon(step));
  // A greyed button sends its step too: a step that is still under way may make this one possible.
  created.addEventListener('click', () => sendInOrder({ kind: 'step', step }));
  onView(() => setEnabled(created, state.answer?.steps[step] !== undefined));
  return created;
}

function createMoveBar(): HTMLElement {
  const label = element('span', { class: 'move' });
  const variation = element('span', { class: 'badge' }, 'variation');
  const bar = element(
    'div',
    { class: 'moves', role: 'group', 'aria-label': 'Moves of the game' },
    stepButton('first', 'Start of the game'),
    stepButton('back', 'Previous move'),
    element('span', { class: 'current' }, label, variation),
    stepButton('forward', 'Next move'),
    stepButton('last', 'End of the line'),
  );
  onView(() => {
    bar.hidden = !state.answer?.game;
    label.textContent = state.answer?.game?.label ?? '';
    variation.hidden = !state.answer?.game?.move?.isInVariation;
  });
  return bar;
}

export function createHeader(): HTMLElement {
  const fileName = element('h1');
  const place = element('span', { class: 'place' });
  const pin = pictureButton('Pin: do not follow the cursor', icon('pin'), () =>
    inTurn(() => send({ kind: 'pin', isPinned: !state.bookmark?.isPinned })),
  );
  onView(() => {
    fileName.textContent = state.fileName ?? '';
    const ordinal = state.answer?.ordinal;
    place.textContent = ordinal
      ? `${ordinal.number.toLocaleString('en')} of ${ordinal.count.toLocaleString('en')}`
      : '…';
    place.hidden = ordinal?.count === 0;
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
