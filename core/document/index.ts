/** The analysis of a whole text, at once or edit by edit. */

export { addAllGames, type GameOptions } from './add-games';
export { emptyAnalysis, type Analysis } from './block-analysis';
export { Blocks, type Block, type Finding } from './blocks';
export { analyseBlock, anchorOf, lineAbove, type Container } from './container';
export { LINES_TO_TELL, containerFor, containerForLines, isFenFile, languageOfPath } from './container-for';
export { EPD_LINES, FEN_LINES, SOURCE_CODE, sampleChess960 } from './containers/fen-lines';
export { MARKDOWN } from './containers/markdown';
export { PGN } from './containers/pgn';
export { HTML_COMMENT, mayHoldDirective, readDirectives } from './directives';
export { structuresOf } from './find/markdown-structure';
export { hasChessFence, mayHoldFen } from './find/quick-test';
export { fixBlock, safeRounds } from './fix-all';
export { recordAt, stopsOf } from './stops';
export { walkFile } from './walk';
