import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import type { Bookmark, BoardView, FromPage, Gesture, LegalMoves, PanelState } from '../../core/board/messages';
import type { Man } from '../../core/chess/board';
import { DEFAULT_STYLE, bottomSide } from '../../core/draw/picture';

export type Mode = 'set-up' | 'play';

interface Saved {
  mode: Mode;
  isFlipped: boolean;
  bookmark?: Bookmark;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): Saved | undefined;
  setState(state: Saved): void;
};

export interface PageState extends PanelState, Saved {
  /** What a click on a square puts there; 0 removes. Without it, clicks move the men. */
  brush?: Man;
  /** A pawn move that waits for the choice of a piece. */
  promotion?: { from: Square; to: Square };
  /** Why the last gesture did nothing. */
  notice?: string;
}

const host = acquireVsCodeApi();
const listeners: ((view: BoardView) => void)[] = [];

export const state: Readonly<PageState> = {
  style: DEFAULT_STYLE,
  mode: 'set-up',
  isFlipped: false,
  ...host.getState(),
};

export const post = (message: FromPage): void => host.postMessage(message);

/** Calls `draw` after each change while there is a position. */
export function onView(draw: (view: BoardView) => void): void {
  listeners.push(draw);
}

export function update(change: Partial<PageState>): void {
  const { mode, isFlipped, bookmark, answer } = Object.assign(state, change);
  host.setState({ mode, isFlipped, bookmark });
  if (answer) for (const draw of listeners) draw(answer.view);
}

/** Calls `drop` when a man that has been picked up no longer belongs to what is shown. */
export function onOtherBoard(drop: () => void): void {
  let drawn: string | undefined;
  onView(({ fen }) => {
    const now = JSON.stringify([fen, state.answer?.stamp, state.mode, state.brush]);
    if (now !== drawn) drop();
    drawn = now;
  });
}

/** The page changes nothing itself: the document is edited, and the board redrawn from it. */
export function perform(gesture: Gesture): void {
  if (state.answer) post({ type: 'gesture', stamp: state.answer.stamp, gesture });
}

export function bottom(): Color {
  const view = state.answer?.view;
  const usual = view?.orientation ?? bottomSide(state.style, view?.picture.turn);
  return state.isFlipped ? opposite(usual) : usual;
}

export const flip = (): void => update({ isFlipped: !state.isFlipped });

export const canEdit = (): boolean => state.answer !== undefined && state.answer.view.lock === undefined;
export const canSetUp = (): boolean => canEdit() && state.mode === 'set-up';

/** Undefined unless moves can be played now. */
export function legalMoves(): LegalMoves | undefined {
  const play = state.answer?.view.play;
  return canEdit() && state.mode === 'play' && play && !('refusal' in play) ? play : undefined;
}

/** Why the board does not respond in the present mode. */
export function obstacle({ lock, play }: BoardView): string | undefined {
  return lock ?? (state.mode === 'play' && 'refusal' in play ? play.refusal : undefined);
}
