import { pageBoardSvg, readFrame } from '../../core/draw';
import { styleOn } from './page-style';

/** Shows the board of a move in prose while the reader points at it, has tapped it, or is on it with the keyboard. */

const MOVE = '.fen-ply';
/** Pixels between the popup and the move, or the window's edge. */
const GAP = 6;
const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

const popup = Object.assign(document.createElement('div'), { id: 'fen-popup', role: 'tooltip' });
let shown: HTMLElement | undefined;

const moveOf = ({ target }: Event): HTMLElement | null => (target instanceof Element ? target.closest(MOVE) : null);

const within = (start: number, size: number, room: number): number => Math.max(Math.min(start, room - size - GAP), GAP);

/** Puts the popup below the move, or above it if there is no room below. */
function place(): void {
  if (!shown) return;
  const { left, right, top, bottom } = shown.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height, style } = popup;
  const fitsBelow = bottom + height + 2 * GAP <= innerHeight;
  style.left = `${within((left + right - width) / 2, width, document.documentElement.clientWidth)}px`;
  style.top = `${within(fitsBelow ? bottom + GAP : top - GAP - height, height, innerHeight)}px`;
  style.visibility = bottom < 0 || top > innerHeight ? 'hidden' : '';
}

function close(): void {
  shown?.removeAttribute('aria-describedby');
  shown = undefined;
  popup.remove();
}

function show(move: HTMLElement): void {
  close();
  shown = move;
  const orientation = 'turned' in move.dataset ? 'black' : 'white';
  const style = styleOn(document.querySelector('.fen-popup-style'));
  popup.innerHTML = pageBoardSvg(readFrame(move.dataset.frame ?? ''), { ...style, orientation });
  move.setAttribute('aria-describedby', popup.id);
  document.body.append(popup);
  place();
}

/** Focuses a move. The result is false if the move cannot take the focus, as in a folded solution. */
function focus(move: HTMLElement): boolean {
  if (!move.hasAttribute('tabindex')) move.tabIndex = -1;
  move.focus();
  return document.activeElement === move;
}

/** Stops the event, so that a link or a game's stepper that encloses the move does not act on it too. */
function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function handlePointerOver(event: PointerEvent): void {
  const move = moveOf(event);
  if (move && event.pointerType !== 'touch') show(move);
}

function handleLeaving(event: PointerEvent | FocusEvent): void {
  const isLiftedFinger = 'pointerType' in event && event.pointerType === 'touch';
  if (event.target === shown && !isLiftedFinger) close();
}

/** A press elsewhere closes the popup. `handleClick` is not enough, as iOS sends no click for a tap on plain text. */
function handlePointerDown({ target }: PointerEvent): void {
  if (target !== shown && !popup.contains(target as Node)) close();
}

/** In a link, the first tap shows the board and the second follows the link. */
function handleClick(event: MouseEvent): void {
  const move = moveOf(event);
  if (!move) return close();
  if (move !== shown) claim(event);
  focus(move);
  show(move);
}

function handleFocus(event: FocusEvent): void {
  const move = moveOf(event);
  if (move?.matches(':focus-visible')) show(move);
}

function handleKey(event: KeyboardEvent): void {
  if (event.key === 'Escape') return close();
  const [move, step] = [moveOf(event), STEPS[event.key]];
  if (!move || !step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  claim(event);
  const moves = [...document.querySelectorAll<HTMLElement>(MOVE)];
  let index = moves.indexOf(move) + step;
  while (moves[index] && !focus(moves[index])) index += step;
  show(moves[index] ?? move);
}

window.addEventListener('pointerover', handlePointerOver);
window.addEventListener('pointerout', handleLeaving);
window.addEventListener('pointerdown', handlePointerDown);
window.addEventListener('click', handleClick, true);
window.addEventListener('focusin', handleFocus);
window.addEventListener('focusout', handleLeaving);
window.addEventListener('keydown', handleKey, true);
window.addEventListener('scroll', place, true);
window.addEventListener('resize', place);
window.addEventListener('vscode.markdown.updateContent', close);
