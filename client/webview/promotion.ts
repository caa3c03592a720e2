import type { Role } from 'chessops/types';
import { charToRole, roleToChar } from 'chessops/util';
import { kindOfRole, manOf } from '../../core/chess';
import { placeOf } from '../../core/draw';
import { capitalised } from '../../core/text';
import { element, pictureButton } from './dom';
import { manIcon } from './icons';
import { legalMoves, playMove } from './moves';
import { sideAtBottom, onView, state, update } from './store';

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const roleOfKey = (key: string): Role | undefined => (key.length === 1 ? charToRole(key) : undefined);

export function choosePromotion(role: Role | undefined): void {
  const move = state.promotion;
  if (!move || !role || !legalMoves()?.promotions.includes(role)) return;
  playMove({ ...move, promotion: role });
}

/** Builds the promotion dialog, which opens on the pawn's file. A click beside it or Escape takes the move back. */
export function createPromotion(): HTMLElement {
  const choices = element('div', { role: 'dialog', 'aria-label': 'Promote to' });
  const veil = element('div', { class: 'promotion', hidden: '' }, choices);
  let buttons: HTMLElement[] = [];
  let focusedBefore: Element | null = null;

  choices.addEventListener('keydown', (event) => {
    const [step, role] = [STEPS[event.key], roleOfKey(event.key)];
    if (event.ctrlKey || event.metaKey || event.altKey || (!step && !role)) return;
    event.preventDefault();
    const focused = buttons.findIndex((choice) => choice === event.target);
    if (step) buttons.at((focused + step) % buttons.length)?.focus();
    else choosePromotion(role);
  });
  veil.addEventListener('pointerdown', ({ target }) => target === veil && update({ promotion: undefined }));
  onView(({ picture }) => {
    const isOpen = state.promotion !== undefined;
    const { column, row } = placeOf(state.promotion?.to ?? 0, sideAtBottom());
    choices.style.left = `${12.5 * column}%`;
    choices.classList.toggle('upwards', row > 0);
    if (isOpen === !veil.hidden) return;
    veil.hidden = !isOpen;
    if (!isOpen) return (focusedBefore as HTMLElement | null)?.focus();
    focusedBefore = document.activeElement;
    buttons = (legalMoves()?.promotions ?? []).map((role) => {
      const piece = manIcon(manOf(picture.turn ?? 'white', kindOfRole(role)));
      const choice = pictureButton(capitalised(role), piece, () => choosePromotion(role));
      choice.title += ` (${roleToChar(role).toUpperCase()})`;
      return choice;
    });
    choices.replaceChildren(...buttons);
    buttons[0]?.focus({ preventScroll: true });
  });
  return veil;
}
