import type { PanelAction } from '../../protocol/page';
import { button, element, setEnabled, setPressed } from './dom';
import { createFields } from './fields';
import { performInOrder, sendInOrder } from './inputs';
import { createSolveButton } from './solution';
import { canEdit, onView, state, update, type Mode } from './store';
import { createSummary } from './summary';

const KEYS =
  'On the board, the arrow keys go from square to square, and Enter picks a piece up and puts it down. ' +
  'K Q R B N P place a white piece, k q r b n p a black one, and Delete clears the square. ' +
  '1 to 4 begin and end an arrow in green, red, blue or yellow; twice on one square, a ring. ' +
  'Left and Right step through a game, on the board with Shift. Page Up and Page Down change the position; F flips.';

export const actionButton = (action: PanelAction, label: string): HTMLElement =>
  button({ class: 'action' }, () => sendInOrder({ kind: 'action', action }), label);

function modeButton(mode: Mode, label: string): HTMLElement {
  const choose = (): void =>
    update({ mode, brush: undefined, held: undefined, promotion: undefined, notice: undefined });
  const created = button({ class: 'action' }, choose, label);
  onView(() => setPressed(created, state.mode === mode));
  return created;
}

function resetButton(kind: 'start' | 'clear', label: string): HTMLElement {
  const created = button({ class: 'action' }, () => performInOrder({ kind }), label);
  onView(() => {
    created.classList.toggle('idle', state.mode !== 'set-up');
    setEnabled(created, state.mode === 'set-up' && canEdit());
  });
  return created;
}

function createStatus(): HTMLElement {
  const status = element('p', { class: 'status' });
  const modes = element(
    'div',
    { class: 'modes', role: 'group', 'aria-label': 'Mode' },
    modeButton('view', 'View'),
    modeButton('set-up', 'Set up'),
    modeButton('play', 'Play'),
    modeButton('record', 'Record'),
  );
  const editing = element(
    'div',
    { class: 'actions' },
    resetButton('start', 'Start position'),
    resetButton('clear', 'Clear board'),
    modes,
  );
  onView((view) => {
    status.textContent = [view.status, view.variant].filter(Boolean).join(' · ');
    status.dataset.turn = view.picture.turn ?? '';
  });
  return element('div', { class: 'status-row' }, status, editing);
}

function createSharing(): HTMLElement {
  const lichess = actionButton('openInLichess', 'Lichess');
  onView((view) => setEnabled(lichess, view.lichessUrl !== undefined));
  return element(
    'div',
    { class: 'actions sharing' },
    createSolveButton(),
    actionButton('copyFen', 'Copy FEN'),
    actionButton('copyDiagram', 'Copy diagram'),
    actionButton('saveSvg', 'Save SVG'),
    actionButton('savePng', 'Save PNG'),
    lichess,
    actionButton('insertPosition', 'New position'),
  );
}

/** Everything beside or below the board. */
export function createDetails(): HTMLElement {
  const keys = element('details', {}, element('summary', {}, 'Keyboard'), element('p', { id: 'keys' }, KEYS));
  return element('div', { class: 'details' }, createStatus(), createSummary(), createFields(), createSharing(), keys);
}
