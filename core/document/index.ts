/** The analysis of a whole text, at once or edit by edit. */

export { NEARBY_LINES, addFaults } from './add-faults';
export { addAllGames, type GameOptions } from './add-games';
export { analyseBlock } from './analyse-block';
export { emptyAnalysis, type Analysis } from './block-analysis';
export type { Block } from './blocks';
export type { Container } from './container';
export { SEARCHED_EXTENSIONS, containerFor, isCheckedUnasked, isSearchedFor } from './container-for';
export { FEN_LINES } from './containers/fen-lines';
export { isMarkdown } from './containers/markdown';
export { withDuplicates } from './duplicates';
export { isNamedIn } from './file-names';
export { structuresOf } from './find/markdown-structure';
export { hasChessFence, mayHoldFen } from './find/quick-test';
export { firstFixes, fixBlock, safeFixes, type FixChooser } from './fix-all';
export { AT_TOP, type BlockContext, type CheckOptions } from './inheritance';
export { LiveAnalysis, type Place } from './live-analysis';
export { toPlainProblem } from './plain-problem';
export { recordAt, stopsOf } from './stops';
export type { Finding } from './tally';
export { checkText, walk, type PlacedProblem } from './walk';
