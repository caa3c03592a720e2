/** What an editor offers: hovers, completion, refactorings, the outline and the panel. */

export { describeChange, describeSquare } from './board/announce';
export { focusIn } from './board/empty-game';
export { focusAt, type Focus } from './board/focus';
export { branchesAt, commentTextOn, gameSteps, isTiedToMoves, labelOfFocus } from './board/game-steps';
export { editsAt, editsFor } from './board/gestures';
export { fromPlainPicture, toPlainPicture } from './board/plain-picture';
export { editsOfChoice, viewInScene } from './board/scene';
export {
  LARGEST_COUNTER,
  LEAST_COUNTER,
  TIED_TO_MOVES,
  type BoardView,
  type Counter,
  type FixChoice,
  type FixView,
  type Gesture,
  type LegalMoves,
  type PlainPicture,
  type ProblemView,
  type Step,
  type PartName,
  type RightView,
  COUNTERS,
} from './board/types';
export { cellSpans } from './board/view';
export { EXPLAINED, explainCode } from './explain-code';
export { canBeFormatted, formatBlock } from './format';
export type { Legend } from './hover/explanation';
export { hoverAt } from './hover/hover-at';
export { ignoreEdits } from './ignore-edits';
export { labelsOf } from './inlay-labels';
export { editMoves, moveRefactorings, recordingAt } from './moves/edit-moves';
export { ASSESSMENTS, type Assessment, type MoveGesture, type RecordingView } from './moves/types';
export { newPositionAt, type NewPosition } from './new-position';
export { foldsOf, outlineOf, type OutlineEntry } from './outline';
export { pastedDiagram } from './pasted-diagram';
export { refactoringsOf } from './refactorings';
export { PositionSearch, elsewhere, isAt, symbolAt, symbolOfMove } from './same-position';
export { explainWhole, pictureWithProblems, readSinglePosition, type SinglePosition } from './single-position';
export { suggestAt, unlessFinished } from './suggest';
export { translationsOf } from './translations';
export { lineSteps } from './board/line-steps';
export { newDiagramAt } from './new-diagram';
export { solutionInWords, viewOfSolution, type SolutionView } from './solve/answer';
export { taskAlone, taskAt } from './solve/task';
export { editsOfSolution } from './solve/write';
export type { MoveRefactoring } from './move-refactoring';
export { positionToPlay, legalMovesIn, pictureInPlay } from './board/play';
