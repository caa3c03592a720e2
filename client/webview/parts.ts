import type { Color } from 'chessops/types';
import { opposite, parseSquare } from 'chessops/util';
import { COLORS, sideName, type Wing } from '../../core/chess';
import {
  COUNTERS,
  LARGEST_COUNTER,
  LEAST_COUNTER,
  type BoardView,
  type Counter,
  type PartName,
  type RightView,
} from '../../core/ide';
import { button, element } from './dom';
import { inTurn, isAwaitingEdit, perform } from './inputs';
import { canEditFields, chooseMode } from './modes';
import { shortcutOf } from './page-keys';
import { onView, shownIf, state, update } from './store';

/** The FEN as six labelled parts. Where the text can be edited, a click on a part changes it. */

const LABELS: Record<PartName, string> = {
  placement: 'Placement',
  side: 'Side',
  castling: 'Castling',
  enPassant: 'En passant',
  halfmove: 'Halfmove',
  fullmove: 'Fullmove',
};

const textOf = ({ fen, fields }: BoardView, name: PartName): string =>
  name === 'placement' ? fen.split(' ', 1)[0] : (fields[name]?.text ?? '');

/** `control` takes the place of the part's plain text whenever `canChange` holds. */
function part(
  name: PartName,
  control: HTMLButtonElement | HTMLInputElement,
  canChange: (view: BoardView) => boolean,
): HTMLElement {
  const text = element('code');
  const created = element('label', { class: `part ${name}` }, element('span', {}, LABELS[name]), text, control);
  onView((view) => {
    const written = textOf(view, name);
    // A click on the label would reach a control that is only hidden.
    control.hidden = control.disabled = !(canEditFields() && written !== '' && canChange(view));
    text.hidden = !control.hidden;
    text.textContent = written;
    if (control instanceof HTMLButtonElement) control.textContent = written;
    created.style.setProperty('--length', String(written.length));
    created.classList.toggle('lit', view.cursor?.part === name);
    created.classList.toggle('faulty', view.faultyParts.includes(name));
  });
  return created;
}

/** Each click waits for the edit before it, so that two quick clicks switch a part there and back again. */
function partButton(title: string, change: (view: BoardView) => void): HTMLButtonElement {
  return button({ title }, () => inTurn(() => state.answer && change(state.answer.view)));
}

function nextEnPassant({ fields, enPassantSquares }: BoardView): void {
  const written = parseSquare(fields.enPassant?.text ?? '');
  const index = written === undefined ? -1 : enPassantSquares.indexOf(written);
  perform({
    kind: 'en-passant',
    square: written !== undefined && index < 0 ? undefined : enPassantSquares.at(index + 1),
  });
}

function counterInput(name: Counter): HTMLInputElement {
  const input = element('input', { type: 'number', min: LEAST_COUNTER[name], max: LARGEST_COUNTER });
  let written = '';
  let isBeingTyped = false;
  function commit(): void {
    isBeingTyped = false;
    perform({ kind: 'counter', name, value: input.valueAsNumber });
  }
  input.addEventListener('focus', () => input.select());
  input.addEventListener('input', () => (isBeingTyped = true));
  input.addEventListener('blur', () => (isBeingTyped = false));
  input.addEventListener('change', commit);
  input.addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    if (!isBeingTyped) return;
    if (shortcut === 'save') commit();
    if (shortcut !== 'undo' && event.key !== 'Escape') return;
    // Undo and Escape take back only what was typed in this box, not an edit of the document.
    event.preventDefault();
    isBeingTyped = false;
    input.value = written;
  });
  onView(({ fields }) => {
    written = fields[name]?.valid ? fields[name].text : '';
    if (!isBeingTyped && !isAwaitingEdit() && input.value !== written) input.value = written;
  });
  return input;
}

const canHave = ({ isWritten, isPossible }: RightView): boolean => isWritten || isPossible;

function rightChoice(color: Color, wing: Wing): HTMLElement {
  const box = element('input', { type: 'checkbox' });
  const rightIn = (view?: BoardView): RightView | undefined =>
    view?.rights.find((right) => right.color === color && right.wing === wing && canHave(right));
  box.addEventListener('change', () => {
    const right = rightIn(state.answer?.view);
    if (right) perform({ kind: 'castling', rook: right.rook, isWritten: box.checked });
  });
  onView((view) => isAwaitingEdit() || (box.checked = rightIn(view)?.isWritten === true));
  const label = element('label', {}, box, `${sideName(color)} ${wing === 'kingside' ? 'O-O' : 'O-O-O'}`);
  return shownIf((view) => rightIn(view) !== undefined, label);
}

export function createParts(): HTMLElement {
  const castling = button({ title: 'Choose the castling rights' }, () => update({ showsRights: !state.showsRights }));
  const other = ({ picture }: BoardView): Color => opposite(picture.turn ?? 'black');
  const parts = element(
    'div',
    { class: 'parts', role: 'group', 'aria-label': 'FEN' },
    part(
      'placement',
      partButton('Set up the pieces', () => chooseMode('set-up')),
      () => true,
    ),
    part(
      'side',
      partButton('Give the other side the move', (view) => perform({ kind: 'side', color: other(view) })),
      () => true,
    ),
    part('castling', castling, ({ rights }) => rights.some(canHave)),
    part(
      'enPassant',
      partButton('Go to the next square that is possible', nextEnPassant),
      (view) => view.enPassantSquares.length > 0 || textOf(view, 'enPassant') !== '-',
    ),
    ...COUNTERS.map((name) => part(name, counterInput(name), () => true)),
  );
  const choices = COLORS.flatMap((color) => [rightChoice(color, 'kingside'), rightChoice(color, 'queenside')]);
  const rights = element('div', { class: 'rights', role: 'group', 'aria-label': 'Castling rights' }, ...choices);
  const explanation = element('p', { class: 'explanation' });
  onView(({ cursor }) => {
    rights.hidden = !state.showsRights || castling.hidden;
    castling.ariaExpanded = String(!rights.hidden);
    const source = `${state.answer?.game?.isDerived ? 'From the moves in' : 'In'} ${state.fileName}`;
    explanation.textContent = explanation.title = cursor?.explanation ?? source;
  });
  return element('div', { class: 'fen' }, parts, rights, explanation);
}
