import type { Color } from 'chessops/types';
import { BISHOP, COLORS, KING, KNIGHT, PAWN, QUEEN, ROOK, manName, manOf, type Man } from '../../core/chess';
import { capitalised } from '../../core/text';
import { button, element, pictureButton, setPressed } from './dom';
import type { Ground } from './ground';
import { icon, manIcon } from './icons';
import { inTurn, perform } from './inputs';
import { activeMode, canSetUp } from './modes';
import { dropTargetsOf, isPlayingBlind } from './moves';
import { onView, shownIf, shownView, state, update } from './store';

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

/** The spare pieces: drag one to the board, or click it and then the squares. */
export function createSetUpTools(ground: Ground): HTMLElement {
  function tool(label: string, picture: Node, brush: Man | undefined): HTMLElement {
    const created = pictureButton(label, picture, () => toggleBrush(brush));
    if (brush) makeDraggable(created, brush, ground, canSetUp);
    onView(() => setPressed(created, state.brush === brush));
    return created;
  }
  const piecesOf = (color: Color): HTMLElement[] =>
    [KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN]
      .map((kind) => manOf(color, kind))
      .map((man) => tool(capitalised(manName(man)), manIcon(man), man));
  const palette = element(
    'div',
    { class: 'tray palette', role: 'group', 'aria-label': 'Spare pieces' },
    ...[tool('Move pieces', icon('move'), undefined), ...piecesOf('white')],
    ...[tool('Remove pieces', icon('eraser'), 0), ...piecesOf('black')],
  );
  const start = button({ class: 'action' }, () => perform({ kind: 'start' }), icon('discard'), 'Start position');
  const clear = button({ class: 'action' }, () => perform({ kind: 'clear' }), icon('trash'), 'Clear board');
  return shownIf(() => activeMode() === 'set-up', element('div', { class: 'actions' }, palette, start, clear));
}

function createPocketSlot(man: Man, ground: Ground): HTMLElement {
  const change = (by: 1 | -1): void => perform({ kind: 'pocket', man, change: by });
  const isInHand = (): boolean => shownView()?.picture.pocket?.includes(man) === true;
  const canDrop = (): boolean => (isPlayingBlind() ? isInHand() : dropTargetsOf(man).length > 0);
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
    setPressed(slot, !canSetUp() && state.brush === man);
  });
  return slot;
}

/** The pieces that both sides have in hand in Crazyhouse. */
export function createPockets(ground: Ground): HTMLElement {
  const slots = COLORS.flatMap((color) =>
    [QUEEN, ROOK, BISHOP, KNIGHT, PAWN].map((kind) => createPocketSlot(manOf(color, kind), ground)),
  );
  const pockets = element('div', { class: 'tray pockets', role: 'group', 'aria-label': 'Pieces in hand' }, ...slots);
  return shownIf(({ picture }) => picture.pocket !== undefined, pockets);
}
