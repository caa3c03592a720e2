import { pageBoardSvg, readFrame } from '../../core/draw';
import { bookmark, returnToBookmarks } from './bookmarks';
import { styleOn } from './page-style';
import './popup';
import { stopsIn } from './stops';

/** Lets a reader step through the games of a page. It listens on the window, since a preview replaces its content. */

type GameStep = 'first' | 'back' | 'forward' | 'last';

const KEYS: Record<string, GameStep | undefined> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
};

const gameOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest('.fen-game[data-frame]') : null;

function show(game: HTMLElement, stop: HTMLElement): void {
  const board = game.querySelector('.fen-board');
  if (!board) return;
  board.innerHTML = pageBoardSvg(readFrame(stop.dataset.frame ?? ''), styleOn(game));
  game.querySelector('[aria-current]')?.removeAttribute('aria-current');
  if (stop === game) return;
  stop.setAttribute('aria-current', 'step');
  const list = stop.parentElement;
  list?.scrollTo({ top: stop.offsetTop - list.clientHeight / 2 });
}

function take(game: HTMLElement, step: GameStep): void {
  const stops = stopsIn(game);
  const beside = (stop: HTMLElement, way: 'back' | 'forward'): HTMLElement => stops[Number(stop.dataset[way])] ?? stop;
  let stop = game.querySelector<HTMLElement>('[aria-current]') ?? game;
  if (step === 'first') stop = game;
  else if (step === 'last') stops.forEach(() => (stop = beside(stop, 'forward')));
  else stop = beside(stop, step);
  show(game, stop);
  bookmark(game, stop);
}

function handleClick(event: MouseEvent): void {
  const game = gameOf(event);
  const control = (event.target as Element).closest<HTMLElement>('[data-step], .fen-move');
  if (!game || !control) return;
  if (control.dataset.step) return take(game, control.dataset.step as GameStep);
  show(game, control);
  bookmark(game, control);
  // The focus moves into the game, so that the arrow keys step on from the move that was clicked.
  game.querySelector<HTMLElement>('[data-step="forward"]')?.focus({ preventScroll: true });
}

function handleKey(event: KeyboardEvent): void {
  const [game, step] = [gameOf(event), KEYS[event.key]];
  if (!game || !step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  take(game, step);
}

document.documentElement.classList.add('fen-live');
window.addEventListener('click', handleClick);
window.addEventListener('keydown', handleKey);
window.addEventListener('vscode.markdown.updateContent', () => returnToBookmarks(show));
// A double click in the preview would jump to the editor, but here it is two quick steps.
window.addEventListener('dblclick', (event) => gameOf(event) && event.stopPropagation(), true);
