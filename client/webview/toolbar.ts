import type { Step } from '../../core/ide';
import { element, pictureButton, setPressed } from './dom';
import { icon } from './icons';
import { inTurn, send, sendInOrder } from './inputs';
import { createMenu } from './menu';
import { activeMode, chooseMode, allowsMode } from './modes';
import { createSolveButton } from './solution';
import { flip, onView, shownIf, state, type Mode } from './store';

/** The one toolbar: what is shown and its place in the file, then the modes, solving, stepping and flipping. */

function stepButton(step: Step, label: string, iconName: string): HTMLElement {
  const created = pictureButton(label, icon(iconName), () => sendInOrder({ kind: 'step', step }));
  // A step that is not possible keeps its place, so that no other button slides under a pointer that goes on clicking.
  onView(() => created.classList.toggle('vacant', !state.answer?.steps[step] && !(step === 'back' && state.ahead)));
  created.classList.add(step);
  return created;
}

function modeButton(mode: Mode, label: string, iconName: string): HTMLElement {
  const created = pictureButton(label, icon(iconName), () => chooseMode(mode));
  created.append(element('span', { class: 'label' }, label));
  onView(() => setPressed(created, activeMode() === mode));
  // The View button is hidden when no other mode is possible, since there is then nothing to choose.
  return shownIf(() => (mode === 'view' ? allowsMode('set-up') || allowsMode('record') : allowsMode(mode)), created);
}

function createStatus(): HTMLElement {
  const move = element('span', { class: 'move' });
  const variation = element('span', { class: 'badge' }, 'variation');
  const turn = element('span', { class: 'turn' });
  const status = element('p', { class: 'status' }, move, variation, turn);
  onView((view) => {
    const { game } = state.answer ?? {};
    move.textContent = game?.isDerived || game?.isTiedToMoves ? game.label : '';
    variation.hidden = !game?.move?.isInVariation;
    turn.textContent = status.title = [view.status, view.variant].filter(Boolean).join(' · ');
    status.dataset.turn = view.picture.turn ?? '';
  });
  return status;
}

function createPlace(): HTMLElement {
  const place = element('span', { class: 'place' });
  onView(() => {
    const { number, count } = state.answer?.ordinal ?? {};
    place.textContent = number && count ? `${number.toLocaleString('en')} of ${count.toLocaleString('en')}` : '…';
  });
  const buttons = [
    stepButton('previous', 'Previous position', 'arrow-up'),
    place,
    stepButton('next', 'Next position', 'arrow-down'),
  ];
  return shownIf(() => (state.answer?.ordinal?.count ?? 2) > 1, element('div', { class: 'group' }, ...buttons));
}

function createPin(): HTMLElement {
  const toggle = (): void => inTurn(() => send({ kind: 'pin', isPinned: !state.bookmark?.isPinned }));
  const pin = pictureButton('Pin: do not follow the cursor', icon('pin'), toggle);
  onView(() => setPressed(pin, state.bookmark?.isPinned === true));
  return pin;
}

export function createToolbar(): HTMLElement {
  const modes = element(
    'div',
    { class: 'group modes', role: 'group', 'aria-label': 'Mode' },
    modeButton('view', 'View', 'eye'),
    modeButton('set-up', 'Set up', 'edit'),
    modeButton('play', 'Play', 'play'),
    modeButton('record', 'Record', 'record'),
  );
  const steps = element(
    'div',
    { class: 'group steps', role: 'group', 'aria-label': 'Moves of the game' },
    stepButton('first', 'Start of the game', 'fold-up'),
    stepButton('back', 'Previous move', 'chevron-left'),
    stepButton('forward', 'Next move', 'chevron-right'),
    stepButton('last', 'End of the line', 'fold-up'),
  );
  const hasMoves = (): boolean => (state.answer?.steps.back ?? state.answer?.steps.forward) !== undefined;
  shownIf(() => hasMoves() || activeMode() === 'record', steps);
  const flipButton = pictureButton('Flip the board', icon('sync'), flip);
  return element(
    'header',
    { class: 'toolbar', role: 'toolbar', 'aria-label': 'Board' },
    element('div', { class: 'row' }, createStatus(), createPlace(), createPin()),
    element('div', { class: 'row' }, modes, createSolveButton(), steps, flipButton, ...createMenu()),
  );
}
