import type { Position } from 'chessops/chess';
import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { SQUARES, type Arrow, type Man } from '../../core/chess';
import { DEFAULT_STYLE, bottomSide } from '../../core/draw';
import { pictureInPlay, type BoardView } from '../../core/ide';
import type { Bookmark, FromPage, PanelState } from '../../protocol/page';

export type Mode = 'view' | 'set-up' | 'play' | 'record';

/** VS Code keeps this state across updates of the extension, so its keys and values must keep their meaning. */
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
  /** Rises whenever another move or position is shown, so that a click or comment begun earlier can be recognised. */
  visit: number;
  /** The position after the moves that have been played on the board and are not in the text yet. */
  ahead?: { position: Position; marks: Square[] };
  /** The user has pressed the mouse in the panel, and has not gone back to the text since. */
  isUsingMouse?: boolean;
  /** True while the checkboxes for the castling rights are shown. */
  showsRights?: boolean;
  /** The piece that a click puts on a square; 0 clears the square. Without a brush, clicks move the pieces. */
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
  visit: 0,
  mode: 'view',
  isFlipped: false,
  ...host.getState(),
};

export const post = (message: FromPage): void => host.postMessage(message);

/** Calls `draw` after each change while there is a position. */
export function onView(draw: (view: BoardView) => void): void {
  listeners.push(draw);
}

/** Hides `target` whenever `applies` is false, so that a control that has no use is absent and not greyed out. */
export function shownIf<T extends HTMLElement>(applies: (view: BoardView) => boolean, target: T): T {
  onView((view) => (target.hidden = !applies(view)));
  return target;
}

/** The view to draw: the document's, but with the board of a fix that is pointed at or of moves not yet written. */
export function shownView(): BoardView | undefined {
  const { answer, trial, ahead } = state;
  if (!answer || (!trial && !ahead)) return answer?.view;
  const { view } = answer;
  const changed = SQUARES.filter((square) => trial?.[square] !== view.picture.board[square]);
  const picture = ahead
    ? pictureInPlay(ahead.position, ahead.marks)
    : { ...view.picture, board: trial ?? [], marks: changed, problemSquares: [] };
  const checkedKing = ahead?.position.isCheck() ? ahead.position.board.kingOf(ahead.position.turn) : undefined;
  return { ...view, picture, checkedKing, cursor: view.cursor && { ...view.cursor, squares: [] } };
}

export function update(change: Partial<PageState>): void {
  const { mode, isFlipped, bookmark } = Object.assign(state, change);
  host.setState({ mode, isFlipped, bookmark });
  const [view, focused] = [shownView(), document.activeElement];
  if (!view) return;
  for (const draw of listeners) draw(view);
  // Undo and the other keys should still reach the panel when the control that had the focus has gone.
  if (document.hasFocus() && !focused?.checkVisibility({ visibilityProperty: true }))
    document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
}

export function sideAtBottom(): Color {
  const view = state.answer?.view;
  const usual = view?.orientation ?? bottomSide(state.style, view?.picture.turn);
  return state.isFlipped ? opposite(usual) : usual;
}

export function flip(): void {
  update({ isFlipped: !state.isFlipped });
  post({ type: 'flip', isFlipped: state.isFlipped });
}
