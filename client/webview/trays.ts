import type { Color } from 'chessops/types';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, manName, manOf, sideName, type Man } from '../../core/chess';
import { capitalised } from '../../core/text';
import { element, pictureButton, setEnabled, setPressed } from './dom';
import type { Ground } from './ground';
import { icon, manIcon } from './icons';
import { inTurn, performInOrder } from './inputs';
import { dropTargetsOf, isPlayingAhead } from './moves';
import { canSetUp, isSettingUp, onView, state, update } from './store';

const toggleBrush = (brush: Man | undefined): void => update({ brush: state.brush === brush ? undefined : brush });

const liesIn = (target: HTMLElement, { clientX, clientY }: Touch): boolean =>
  document.elementsFromPoint(clientX, clientY).includes(target);

function makeDraggable(source: HTMLElement, man: Man, ground: Ground, canDrag: () => boolean): void {
  source.addEventListener('mousedown', (event) => {
    if (!canDrag() || event.button !== 0) return;
    event.preventDefault();
    ground.dragNew(man, event);
  });
  source.addEventListener('touchstart', (event) => {
    if (!canDrag()) return;
    event.preventDefault();
    ground.dragNew(man, event);
    // `preventDefault` also cancels the click of a tap, so send one if the finger lifts on the same button.
    source.addEventListener('touchend', ({ changedTouches: [touch] }) => liesIn(source, touch) && source.click(), {
      once: true,
    });
  });
}

/** One side's spare pieces: drag one to the board, or click it and then the squares. */
export function createPalette(color: Color, ground: Ground): HTMLElement {
  function tool(label: string, picture: Node, brush: Man | undefined): HTMLElement {
    const created = pictureButton(label, picture, () => toggleBrush(brush));
    if (brush) makeDraggable(created, brush, ground, canSetUp);
    onView(() => {
      setEnabled(created, canSetUp());
      setPressed(created, canSetUp() && state.brush === brush);
    });
    return created;
  }
  const men = [KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN].map((kind) => manOf(color, kind));
  const palette = element(
    'div',
    { class: 'tray palette', role: 'group', 'aria-label': `Spare ${color} pieces` },
    tool('Move pieces', icon('pointer'), undefined),
    ...men.map((man) => tool(capitalised(manName(man)), manIcon(man), man)),
    tool('Remove pieces', icon('bin'), 0),
  );
  onView(() => (palette.hidden = !isSettingUp()));
  return palette;
}

function createPocketSlot(man: Man, ground: Ground): HTMLElement {
  const change = (by: 1 | -1): void => performInOrder({ kind: 'pocket', man, change: by });
  const isInHand = (): boolean => state.answer?.view.picture.pocket?.includes(man) === true;
  const canDrop = (): boolean => (isPlayingAhead() ? isInHand() : dropTargetsOf(man).length > 0);
  const slot = pictureButton('', manIcon(man), ({ shiftKey }) =>
    canSetUp() ? change(shiftKey ? -1 : 1) : inTurn(() => toggleBrush(man)),
  );
  slot.addEventListener('keydown', ({ key }) => canSetUp() && (key === 'Delete' || key === 'Backspace') && change(-1));
  makeDraggable(slot, man, ground, canDrop);
  onView(({ picture }) => {
    const count = picture.pocket?.filter((held) => held === man).length ?? 0;
    slot.dataset.count = String(count);
    slot.ariaLabel = `${capitalised(manName(man))}: ${count} in hand`;
    slot.title = canSetUp() ? 'Click to add one, Shift+click to remove one' : slot.ariaLabel;
    setEnabled(slot, canSetUp() || canDrop());
    setPressed(slot, !canSetUp() && state.brush === man);
  });
  return slot;
}

/** Crazyhouse: one side's pieces in hand. */
export function createPocket(color: Color, ground: Ground): HTMLElement {
  const pocket = element(
    'div',
    { class: 'tray pocket', role: 'group', 'aria-label': `${sideName(color)}'s pocket` },
    element('span', { class: 'tray-title' }, 'In hand'),
    ...[QUEEN, ROOK, BISHOP, KNIGHT, PAWN].map((kind) => createPocketSlot(manOf(color, kind), ground)),
  );
  onView(({ picture }) => (pocket.hidden = picture.pocket === undefined));
  return pocket;
}
