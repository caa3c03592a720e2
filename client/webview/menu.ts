import type { BoardView } from '../../core/ide';
import type { PanelAction } from '../../protocol/page';
import { button, element, pictureButton } from './dom';
import { icon } from './icons';
import { sendInOrder } from './inputs';
import { shortcutOf } from './page-keys';
import { shownIf } from './store';

const KEYS =
  'On the board, the arrow keys go from square to square, and Enter picks a piece up and puts it down. ' +
  'K Q R B N P place a white piece, k q r b n p a black one, and Delete clears the square. ' +
  '1 to 4 begin and end an arrow in green, red, blue or yellow; twice on one square, a ring. ' +
  'Left and Right step through a game, on the board with Shift. Page Up and Page Down change the position; F flips.';

/** The toolbar's last button, and the menu that it opens. */
export function createMenu(): HTMLElement[] {
  const menu = element('div', { class: 'menu', id: 'menu', popover: '', role: 'group', 'aria-label': 'More actions' });
  function item(action: PanelAction, label: string, applies: (view: BoardView) => boolean = () => true): HTMLElement {
    const created = button({ autofocus: '' }, () => sendInOrder({ kind: 'action', action }), label);
    created.addEventListener('click', () => menu.hidePopover());
    return shownIf(applies, created);
  }
  const isCertain = ({ isGuessed }: BoardView): boolean => !isGuessed;
  menu.append(
    item('copyFen', 'Copy FEN'),
    item('copyDiagram', 'Copy as text diagram', isCertain),
    item('saveSvg', 'Save as SVG', isCertain),
    item('savePng', 'Save as PNG', isCertain),
    item('openInLichess', 'Open in Lichess', ({ lichessUrl }) => lichessUrl !== undefined),
    item('insertPosition', 'New position'),
    element('details', {}, element('summary', {}, 'Keyboard'), element('p', { id: 'keys' }, KEYS)),
  );
  menu.addEventListener('keydown', (event) => {
    // The page's own keys must not act behind the open menu.
    if (!shortcutOf(event)) event.stopPropagation();
    const items = [...menu.querySelectorAll<HTMLElement>('button:not([hidden]), summary')];
    const step = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    if (step !== 0) items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
  });
  const opener = pictureButton('More actions', icon('ellipsis'), () => {
    const { bottom, right } = opener.getBoundingClientRect();
    menu.style.inset = `${bottom + 2}px ${document.documentElement.clientWidth - right}px auto auto`;
  });
  opener.setAttribute('popovertarget', 'menu');
  return [opener, menu];
}
