/** The analysis of a whole text, at once or edit by edit. */

export { diagnoseRecords } from './check/diagnose-records';
export { NEARBY_LINES, AT_TOP, type BlockContext, type CheckOptions } from './split/context';
export { type GameOptions, addingGames } from './analyse/add-games';
export { analyseBlock } from './analyse/analyse-block';
export { emptyAnalysis, type Analysis } from './analyse/analysis';
export type { Block } from './driver/blocks';
export type { Container } from './split/container';
export {
  SEARCHED_EXTENSIONS,
  containerFor,
  containerNumbered,
  numberOfContainer,
  isCheckedUnasked,
  isSearchedFor,
} from './split/container-for';
export { FEN_LINES } from './containers/fen-lines';
export { isMarkdown } from './containers/markdown';
export { Duplicates } from './whole-file/duplicates';
export { isNamedIn } from './split/file-names';
export { structuresOf } from './find/markdown-structure';
export { hasMovesInARow } from './find/runs';
export { hasChessFence, holdsPlainFen } from './find/quick-test';
export { mayHoldFen } from './find/placements';
export { firstFixes, fixBlock, safeFixes, type FixChooser } from './whole-file/fix-all';
export { LiveDocument, type AnalysedBlock } from './driver/live-document';
export type { ProblemWithLines } from './whole-file/problem-with-lines';
export { toPlainExtent, toPlainProblem } from './whole-file/plain-problem';
export { gameAt, recordAt, stopsOf, stopCountOf } from './analyse/stops';
export { shownProblemsOf, type StoredProblem } from './driver/tally';
export { independentPartsOf, overviewOf, type Overview, type Part } from './driver/parts';
export { findInText, type OccurrenceWithRange, occurrencesOn } from './positions/find-in-text';
export { checkText, walk, Driver, type BlockWithLines, type Unchecked } from './driver/driver';
export { problemsOfText, checkBlock } from './check/check-block';
export { TABLE } from './containers/table';
