import type { PanelAction } from '../../core/board/messages';
import { capitalised } from '../../core/words';
import { button, element, setEnabled, setPressed } from './dom';
import { createFields } from './fields';
import { bottom, canEdit, obstacle, onView, perform, post, state, update, type Mode } from './store';

const KEYS =
  'On the board, the arrow keys go from square to square, and Enter picks a man up and puts it down. ' +
  'In set-up mode, K Q R B N P place a white man, k q r b n p a black one, and Delete clears the square. ' +
  'Off the board, Left and Right step through a game. Page Up and Page Down change the position; F flips.';

export const actionButton = (action: PanelAction, label: string): HTMLElement =>
  button({ class: 'action' }, () => post({ type: 'action', action, bottom: bottom() }), label);

function createSummary(): HTMLElement {
  const caption = element('p', { class: 'caption' });
  const status = element('p', { class: 'status' });
  const problems = element('ul', { class: 'problems', 'aria-label': 'Problems' });
  const notice = element('p', { class: 'notice' });
  onView((view) => {
    caption.textContent = view.picture.caption ?? '';
    status.textContent = [view.status, view.variant].filter(Boolean).join(' · ');
    status.dataset.turn = view.picture.turn ?? '';
    notice.textContent = state.notice ?? obstacle(view) ?? '';
    problems.replaceChildren(
      ...view.problems.map(({ level, message }) =>
        element('li', { class: level }, element('b', {}, `${capitalised(level)}: `), message),
      ),
    );
  });
  return element('div', { class: 'summary' }, caption, status, problems, notice);
}

function modeButton(mode: Mode, label: string): HTMLElement {
  const choose = (): void => update({ mode, brush: undefined, promotion: undefined, notice: undefined });
  const created = button({ class: 'action' }, choose, label);
  onView(() => setPressed(created, state.mode === mode));
  return created;
}

function resetButton(kind: 'start' | 'clear', label: string): HTMLElement {
  const created = button({ class: 'action' }, () => perform({ kind }), label);
  onView(() => setEnabled(created, canEdit()));
  return created;
}

function createEditing(): HTMLElement {
  const row = element(
    'div',
    { class: 'actions' },
    element(
      'div',
      { class: 'modes', role: 'group', 'aria-label': 'Mode' },
      modeButton('set-up', 'Set up'),
      modeButton('play', 'Play'),
    ),
    resetButton('start', 'Start position'),
    resetButton('clear', 'Clear board'),
  );
  onView(() => (row.hidden = state.answer?.game?.isDerived === true));
  return row;
}

function createSharing(): HTMLElement {
  const fen = element('code', { class: 'fen' });
  const lichess = actionButton('openInLichess', 'Open in Lichess');
  onView((view) => {
    fen.textContent = view.fen;
    setEnabled(lichess, view.lichessUrl !== undefined);
  });
  return element(
    'div',
    { class: 'actions' },
    fen,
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
  return element('div', { class: 'details' }, createSummary(), createEditing(), createFields(), createSharing(), keys);
}
