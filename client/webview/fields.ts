import type { Color } from 'chessops/types';
import { makeSquare, parseSquare } from 'chessops/util';
import { COLORS, sideName, type Wing } from '../../core/chess';
import { FIELD_TITLES, type FieldName } from '../../core/fen';
import { LARGEST_COUNTER, LEAST_COUNTER, type BoardView, type Counter } from '../../core/ide';
import { capitalised, quote } from '../../core/text';
import { element } from './dom';
import { isAwaitingEdit, performInOrder as perform } from './inputs';
import { shortcutOf } from './page-keys';
import { createRecordTools } from './record-tools';
import { canEditFields, isRecording, onView } from './store';

const titleOf = (name: FieldName): string => capitalised(FIELD_TITLES[name]);

/** Like `onView`, but not while an edit is under way, so that a control keeps showing the user's choice. */
const onSettledView = (draw: (view: BoardView) => void): void => onView((view) => isAwaitingEdit() || draw(view));

/** A field's controls, or else a note that the field is missing or cannot be read. */
function fieldRow(name: FieldName, ...controls: Node[]): HTMLElement {
  const group = element('fieldset', { 'aria-label': titleOf(name) }, ...controls);
  const note = element('span', { class: 'note' });
  onView(({ fields }) => {
    const field = fields[name];
    group.hidden = !field?.valid;
    group.disabled = !canEditFields();
    note.hidden = !group.hidden;
    note.textContent = field ? `${quote(field.text)} cannot be read` : 'not written';
  });
  return element('div', { class: 'field' }, element('span', {}, titleOf(name)), group, note);
}

function sideChoice(color: Color): HTMLElement {
  const radio = element('input', { type: 'radio', name: 'side' });
  radio.addEventListener('change', () => perform({ kind: 'side', color }));
  onSettledView(({ picture }) => (radio.checked = picture.turn === color));
  return element('label', {}, radio, sideName(color));
}

function rightChoice(color: Color, wing: Wing): HTMLElement {
  const notation = wing === 'kingside' ? 'O-O' : 'O-O-O';
  const box = element('input', { type: 'checkbox', 'aria-label': `${sideName(color)} ${notation}, ${wing}` });
  let right: BoardView['rights'][number] | undefined;
  box.addEventListener(
    'change',
    () => right && perform({ kind: 'castling', rook: right.rook, isWritten: box.checked }),
  );
  onSettledView(({ rights }) => {
    right = rights.find((found) => found.color === color && found.wing === wing);
    box.checked = right?.isWritten === true;
    box.disabled = !right?.isWritten && !right?.isPossible;
  });
  return element('label', {}, box, notation);
}

function castlingChoices(): HTMLElement {
  const sides = COLORS.flatMap((color) => [
    element('span', {}, sideName(color)),
    rightChoice(color, 'kingside'),
    rightChoice(color, 'queenside'),
  ]);
  return element('div', { class: 'rights' }, ...sides);
}

function enPassantChoice(): HTMLElement {
  const select = element('select', { 'aria-label': 'En passant square' });
  select.addEventListener('change', () => perform({ kind: 'en-passant', square: parseSquare(select.value) }));
  onSettledView(({ fields, enPassantSquares }) => {
    const written = fields.enPassant?.text ?? '-';
    const possible = ['-', ...enPassantSquares.map(makeSquare)];
    const options = possible.map((value) => element('option', { value }, value === '-' ? 'none' : value));
    if (!possible.includes(written)) options.push(element('option', { value: written, disabled: '' }, written));
    // New options would close the list while it is open.
    if (options.map(({ value }) => value).join() !== [...select.options].map(({ value }) => value).join())
      select.replaceChildren(...options);
    select.value = written;
  });
  return select;
}

function counterInput(name: Counter): HTMLElement {
  const input = element('input', {
    type: 'number',
    min: LEAST_COUNTER[name],
    max: LARGEST_COUNTER,
    'aria-label': titleOf(name),
  });
  let written = '';
  let isBeingTyped = false;
  function commit(): void {
    isBeingTyped = false;
    perform({ kind: 'counter', name, value: input.valueAsNumber });
  }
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
  onSettledView(({ fields }) => {
    written = fields[name]?.valid ? fields[name].text : '';
    if (!isBeingTyped && input.value !== written) input.value = written;
  });
  return input;
}

function createFen(): HTMLElement {
  const placement = element('span', { class: 'placement' });
  const others = element('span');
  const code = element('code', { class: 'fen' }, placement, others);
  onView(({ fen }) => {
    code.style.setProperty('--length', String(fen.length));
    placement.textContent = fen.split(' ', 1)[0];
    others.textContent = fen.slice(placement.textContent.length);
  });
  return element('div', { class: 'field whole' }, element('span', {}, 'FEN'), code);
}

export function createFields(): HTMLElement {
  const rows = [
    fieldRow('side', ...COLORS.map(sideChoice)),
    fieldRow('castling', castlingChoices()),
    fieldRow('enPassant', enPassantChoice()),
    fieldRow('halfmove', counterInput('halfmove')),
    fieldRow('fullmove', counterInput('fullmove')),
  ];
  onView(() => rows.forEach((row) => (row.hidden = isRecording())));
  return element('div', { class: 'fields' }, createFen(), ...rows, createRecordTools());
}
