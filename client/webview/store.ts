import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { SQUARES, type Arrow, type Man } from '../../core/chess';
import { DEFAULT_STYLE, bottomSide } from '../../core/draw';
import { TIED_TO_MOVES, type BoardView, type LegalMoves } from '../../core/ide';
import type { Bookmark, FromPage, PanelState } from '../../protocol/page';

export type Mode = 'view' | 'set-up' | 'play' | 'record';

/** VS Code has stored this for users of earlier releases, so its keys and values must keep their meaning. */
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
  /** What a click on a square puts there; 0 removes. Without it, clicks move the pieces. */
  brush?: Man;
  /** A piece that has been picked up with the keyboard. */
  held?: Square;
  /** A pawn move that waits for the choice of a piece. */
  promotion?: { from: Square; to: Square };
  /** The board of the fix that is pointed at. It is drawn in place of the position's. */
  trial?: Man[];
  /** An arrow that is being drawn. */
  sketch?: Arrow;
  /** Why the last input did nothing. */
  notice?: string;
}

const host = acquireVsCodeApi();
const listeners: ((view: BoardView) => void)[] = [];

export const state: Readonly<PageState> = {
  style: DEFAULT_STYLE,
  epoch: 0,
  mode: 'view',
  isFlipped: false,
  ...host.getState(),
};

export const post = (message: FromPage): void => host.postMessage(message);

/** Calls `draw` after each change while there is a position. */
export function onView(draw: (view: BoardView) => void): void {
  listeners.push(draw);
}

function withTrial(view: BoardView, board: Man[]): BoardView {
  const marks = SQUARES.filter((square) => board[square] !== view.picture.board[square]);
  return {
    ...view,
    picture: { ...view.picture, board, marks, problemSquares: [] },
    cursorSquares: [],
    checkedKing: undefined,
  };
}

export function update(change: Partial<PageState>): void {
  const { mode, isFlipped, bookmark, answer, trial } = Object.assign(state, change);
  host.setState({ mode, isFlipped, bookmark });
  if (!answer) return;
  const view = trial ? withTrial(answer.view, trial) : answer.view;
  for (const draw of listeners) draw(view);
}

export function bottom(): Color {
  const view = state.answer?.view;
  const usual = view?.orientation ?? bottomSide(state.style, view?.picture.turn);
  return state.isFlipped ? opposite(usual) : usual;
}

export function flip(): void {
  update({ isFlipped: !state.isFlipped });
  post({ type: 'flip', isFlipped: state.isFlipped });
}

export const canEdit = (): boolean => state.answer !== undefined && state.answer.view.lock === undefined;

const isTiedToMoves = (): boolean => state.answer?.game?.isTiedToMoves === true;

export const isSettingUp = (): boolean => state.mode === 'set-up' && state.answer?.game?.isDerived !== true;

export const isRecording = (): boolean => state.mode === 'record';

export const canEditFields = (): boolean => canEdit() && (state.mode === 'set-up' || !isTiedToMoves());

/** In View mode, moving a piece switches to Set up, unless a game's moves start from the position. */
export const canSetUp = (): boolean =>
  canEdit() && (state.mode === 'set-up' || (state.mode === 'view' && !isTiedToMoves()));

/** Undefined unless moves can be played now. */
export function legalMoves(): LegalMoves | undefined {
  const view = state.answer?.view;
  const isPlaying = view && (state.mode === 'play' || isRecording()) && obstacle(view) === undefined;
  return isPlaying && !('refusal' in view.play) ? view.play : undefined;
}

/** Why the pieces cannot be moved in the present mode. */
export function obstacle({ lock, play }: BoardView): string | undefined {
  const unplayable = 'refusal' in play ? play.refusal : undefined;
  if (isRecording()) return state.answer?.recording.refusal ?? unplayable;
  if (lock || state.mode === 'set-up') return lock;
  if (isTiedToMoves()) return TIED_TO_MOVES;
  return state.mode === 'play' ? unplayable : undefined;
}
