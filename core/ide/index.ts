/** What an editor offers: hovers, completion, refactorings, the outline and the panel. */

export { formatBlock } from '../assist/format';
export { labelsOf } from '../assist/labels';
export { outlineOf, type OutlineEntry } from '../assist/outline';
export { refactoringsOf } from '../assist/refactorings';
export { suggestAt } from '../assist/suggest';
export { describeChange, describeSquare } from '../board/announce';
export { editsAt, editsFor } from '../board/edit';
export { focusAt, type Focus } from '../board/focus';
export { branchesAt, commentOffset, commentOn, gameSteps, isTiedToMoves, labelOfFocus } from '../board/game';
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
} from '../board/messages';
export { START_FEN, newGame, newPosition } from '../board/new-text';
export { fromPlainPicture, toPlainPicture } from '../board/plain-picture';
export { viewInScene } from '../board/scene';
export { playUciMoves } from '../board/uci-moves';
export { cellSpans } from '../board/view';
export { pictureOf, type Legend } from '../explain/explanation';
export { hoverAt } from '../explain/hover';
export { explainAllFields } from '../explain/record';
