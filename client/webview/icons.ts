import { colorOf, roleOf, type Man } from '../../core/chess';
import { element } from './dom';

/** One of VS Code's own icons, by its name among the codicons. */
export const icon = (name: string): HTMLElement =>
  element('span', { class: `codicon codicon-${name}`, 'aria-hidden': 'true' });

/** chessground's stylesheet draws a `piece` inside a `cg-wrap`. */
export function manIcon(man: Man): HTMLElement {
  const piece = document.createElement('piece');
  piece.className = `${colorOf(man)} ${roleOf(man)}`;
  return element('span', { class: 'cg-wrap man' }, piece);
}
