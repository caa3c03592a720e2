import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { Key } from '@lichess-org/chessground/types';
import type { Square } from 'chessops/types';
import { makeSquare, parseSquare } from 'chessops/util';
import { colorOf, kindOfRole, manOf, roleOf, type Man } from '../../core/chess';
import { writePlacement } from '../../core/fen';
import type { BoardView } from '../../core/ide';
import { element } from './dom';
import { inTurn, isAwaitingEdit, isCurrent } from './inputs';
import { activeMode, canSetUp, whyPiecesCannotMove } from './modes';
import { isPlayingBlind, legalMoves, manOnSquare, moveMan, paint, placeMan } from './moves';
import { listenToRightButton } from './sketch';
import { onView, post, sideAtBottom, state, update } from './store';

/** The pieces, drawn and dragged by chessground. It is transparent: the squares lie beneath it. */
export interface Ground {
  element: HTMLElement;
  /** Puts back a piece that has been clicked or is being dragged. */
  release(): void;
  dragNew(man: Man, event: MouseEvent | TouchEvent): void;
}

const squareOf = (key: Key): Square => parseSquare(key) ?? 0;

function draw(api: Api, { picture }: BoardView): void {
  const placement = writePlacement(Uint8Array.from(picture.board));
  const moves = legalMoves();
  const dests = moves?.targets.map(([from, to]) => [makeSquare(from), to.map(makeSquare)] as const);
  // A piece stays where it was dropped until the position that it leads to is known.
  const isUnsettled = state.promotion !== undefined || (isAwaitingEdit() && !(state.ahead && isCurrent()));
  const isFree = canSetUp() || isPlayingBlind();
  if (placement !== api.getFen() && !isUnsettled) api.set({ fen: placement });
  api.set({
    orientation: sideAtBottom(),
    turnColor: picture.turn ?? 'white',
    movable: { free: isFree, color: isFree ? 'both' : moves && picture.turn, dests: new Map(dests) },
    draggable: { deleteOnDropOff: canSetUp() },
  });
}

/**
 * Makes chessground select the piece that the keyboard holds, and deselect when another position is shown. A piece that
 * was clicked while the last move was being written stays selected.
 */
function followSelection(api: Api): void {
  let drawn: string | undefined;
  onView(() => {
    const { epoch, answer, mode, brush, held } = state;
    // Each recorded move leads to another place in the text.
    const place = activeMode() === 'record' ? undefined : answer?.address.position;
    const now = JSON.stringify([epoch, place, mode === 'play', brush, held]);
    const isGone = api.state.selected !== undefined && !api.state.pieces.has(api.state.selected);
    if ((now !== drawn || isGone) && !api.state.draggable.current) {
      api.selectSquare(null);
      if (held !== undefined) api.selectSquare(makeSquare(held));
    }
    drawn = now;
  });
}

/** Polls for a move and acts on it. chessground's own events come by a timer, which the next key could overtake. */
function takeLastMove(api: Api): void {
  // A piece from a tray has only the square that it was put on.
  const [to, from] = api.state.lastMove?.toReversed() ?? [];
  const piece = to && api.state.pieces.get(to);
  if (!piece) return;
  api.set({ lastMove: undefined });
  const man = manOf(piece.color, kindOfRole(piece.role));
  const act = (): void => (from ? moveMan(squareOf(from), squareOf(to)) : placeMan(squareOf(to), man));
  // A set-up gesture names its squares, so it need not wait until the edits before it are shown.
  if (canSetUp()) act();
  else inTurn(act);
}

function listenToPointer(api: Api, wrap: HTMLElement): void {
  const squareUnder = ({ clientX, clientY }: MouseEvent): Square | undefined =>
    parseSquare(api.getKeyAtDomPos([clientX, clientY]) ?? '');
  // chessground remembers where the board is, but the page may have been scrolled or resized.
  const forgetBounds = (): void => api.state.dom.bounds.clear();
  document.addEventListener('pointerdown', forgetBounds, true);
  wrap.addEventListener('pointerenter', forgetBounds);

  listenToRightButton(wrap, squareUnder);

  let pointed: Square | undefined;
  const point = (square: Square | undefined): void => {
    if (square !== pointed) post({ type: 'point', square });
    pointed = square;
  };
  wrap.addEventListener('pointermove', (event) => point(squareUnder(event)));
  wrap.addEventListener('pointerleave', () => point(undefined));

  wrap.addEventListener('pointerdown', (event) => {
    const square = squareUnder(event);
    const { brush } = state;
    if (square === undefined || event.button !== 0) return;
    const notice = whyPiecesCannotMove();
    if (notice) update({ notice });
    else if (brush !== undefined) inTurn(() => paint(square, brush));
    // In set-up mode any square is a target, so a press on another piece would capture it instead of selecting it.
    else if (canSetUp() && manOnSquare(square) && api.state.selected !== makeSquare(square)) api.selectSquare(null);
  });
  const keepFromChessground = (event: Event): void => {
    if (wrap.classList.contains('painting')) event.stopPropagation();
  };
  wrap.addEventListener('mousedown', keepFromChessground, true);
  wrap.addEventListener('touchstart', keepFromChessground, true);

  // Listeners on the window run after chessground's own, so chessground has made the move by then.
  for (const name of ['mousedown', 'mouseup', 'touchstart', 'touchend'])
    window.addEventListener(name, () => takeLastMove(api));

  // chessground has no event for a piece dragged off the board.
  document.addEventListener('pointerup', (event) => {
    const drag = api.state.draggable.current;
    if (canSetUp() && drag && !drag.newPiece && squareUnder(event) === undefined) placeMan(squareOf(drag.orig), 0);
  });
}

export function createGround(): Ground {
  const wrap = element('div', { class: 'men', 'aria-hidden': 'true' });
  const api = Chessground(wrap, {
    fen: '8/8/8/8/8/8/8/8',
    coordinates: false,
    autoCastle: false,
    // chessground rounds each square to whole pixels. Our squares take their size from these variables.
    addDimensionsCssVarsTo: document.body,
    highlight: { lastMove: false },
    animation: { enabled: !matchMedia('(prefers-reduced-motion: reduce)').matches, duration: 150 },
    premovable: { enabled: false },
    drawable: { enabled: false },
  });
  listenToPointer(api, wrap);
  onView((view) => {
    wrap.classList.toggle('painting', state.brush !== undefined);
    draw(api, view);
  });
  followSelection(api);
  return {
    element: wrap,
    release: () => api.cancelMove(),
    dragNew: (man, event) => api.dragNewPiece({ color: colorOf(man), role: roleOf(man) }, event, true),
  };
}
