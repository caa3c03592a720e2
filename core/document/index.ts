/** The analysis of a whole text, at once or edit by edit. */

export { diagnoseRecords } from './analyse/diagnose-records';
export { NEARBY_LINES } from './split/context';
export { addAllGames, type GameOptions } from './analyse/add-games';
export { analyseBlock } from './analyse/analyse-block';
export { emptyAnalysis, type Analysis } from './analyse/analysis';
export type { Block } from './edits/blocks';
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
export { Duplicates, withDuplicates } from './whole-file/duplicates';
export { isNamedIn } from './split/file-names';
export { structuresOf } from './find/markdown-structure';
export { hasMovesInARow } from './find/runs';
export { hasChessFence, mayHoldFen } from './find/quick-test';
export { firstFixes, fixBlock, safeFixes, type FixChooser } from './whole-file/fix-all';
export { AT_TOP, type BlockContext, type CheckOptions } from './split/context';
export { LiveAnalysis, type AnalysedBlock } from './edits/live-analysis';
export type { PlacedProblem } from './whole-file/placed-problem';
export { toPlainExtent, toPlainProblem } from './whole-file/plain-problem';
export { gameAt, recordAt, stopsOf } from './analyse/stops';
export { shownProblemsOf, type StoredProblem } from './edits/tally';
export { checkPart, duplicatesIn, type Sightings } from './whole-file/check-part';
export { independentPartsOf, overviewOf, type Overview, type Part } from './whole-file/parts';
export { findInText, finderOf, overviewForFinding, type PlacedOccurrence } from './positions/find-in-text';
export { identityOfRecord, type Identity } from './positions/identity';
export { checkText, walk } from './whole-file/walk';
