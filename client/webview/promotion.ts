import type { Role } from 'chessops/types';
import { kindOfRole, manOf } from '../../core/chess/board';
import { capitalised } from '../../core/words';
import { element, pictureButton } from './dom';
import { manIcon } from './icons';
import { legalMoves, onView, perform, state, update } from './store';

/** The choice of a piece, laid over the board. A click beside it or Escape takes the move back. */
export function createPromotion(): HTMLElement {
  const choices = element('div', { role: 'dialog', 'aria-label': 'Promote to' });
  const veil = element('div', { class: 'promotion', hidden: '' }, choices);
  let focusedBefore: Element | null = null;

  function choose(role: Role): void {
    const move = state.promotion;
    update({ promotion: undefined });
    if (move) perform({ kind: 'play', move: { ...move, promotion: role } });
  }

  veil.addEventListener('pointerdown', ({ target }) => target === veil && update({ promotion: undefined }));
  onView(({ picture }) => {
    const isOpen = state.promotion !== undefined;
    if (isOpen === !veil.hidden) return;
    veil.hidden = !isOpen;
    if (!isOpen) return (focusedBefore as HTMLElement | null)?.focus();
    focusedBefore = document.activeElement;
    const buttons = (legalMoves()?.promotions ?? []).map((role) =>
      pictureButton(capitalised(role), manIcon(manOf(picture.turn ?? 'white', kindOfRole(role))), () => choose(role)),
    );
    choices.replaceChildren(...buttons);
    buttons[0]?.focus();
  });
  return veil;
}
