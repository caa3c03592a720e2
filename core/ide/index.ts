/** What an editor offers: hovers, completion, refactorings, the outline and the panel. */

export { describeChange, describeSquare } from './board/announce';
export { focusAt, type Focus } from './board/focus';
export { branchesAt, commentOffset, commentOn, gameSteps, isTiedToMoves, labelOfFocus } from './board/game-steps';
export { editsAt, editsFor } from './board/gestures';
export { fromPlainPicture, toPlainPicture } from './board/plain-picture';
export { viewInScene } from './board/scene';
export {
  BOARD_REQUEST,
  CHECK_FILES_REQUEST,
  EDIT_REQUEST,
  HOVER_REQUEST,
  LARGEST_COUNTER,
  LEAST_COUNTER,
  OUTDATED,
  TIED_TO_MOVES,
  type BoardAnswer,
  type BoardParams,
  type BoardView,
  type Bookmark,
  type Branch,
  type CheckFilesAnswer,
  type Counter,
  type EditAnswer,
  type EditParams,
  type Extent,
  type FromPage,
  type GameView,
  type Gesture,
  type HoverAnswer,
  type Input,
  type LegalMoves,
  type NoBoard,
  type PanelAction,
  type PanelState,
  type Point,
  type Stamp,
  type Step,
  type ToPage,
} from './board/types';
export { cellSpans } from './board/view';
export { formatBlock } from './format';
export { explainAllFields } from './hover/explain-record';
export { pictureOf, type Legend } from './hover/explanation';
export { hoverAt } from './hover/hover-at';
export { labelsOf } from './inlay-labels';
export { START_FEN, newGame, newPosition } from './new-position';
export { outlineOf, type OutlineEntry } from './outline';
export { refactoringsOf } from './refactorings';
export { suggestAt } from './suggest';
export { playUciMoves } from './uci-moves';
