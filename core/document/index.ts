/** The analysis of a whole text, at once or edit by edit. */

export { structuresOf } from '../locate/markdown';
export { hasChessFence, mayHoldFen } from '../locate/quick-test';
export { emptyAnalysis, type Analysis } from './analysis';
export {
  LOOKAHEAD,
  analyseBlock,
  anchorOf,
  declarationsOf,
  lineAbove,
  type Container,
  type Declarations,
} from './container';
export { HTML_COMMENT, mayHoldDirective, readDirectives } from './directives';
export { fixBlock, safeRounds } from './fix-all';
export { addAllGames, type GameOptions } from './game';
export { LINES_TO_TELL, containerFor, containerForLines, isFenFile, languageOfPath } from './languages';
export { CHESS960_SAMPLE, EPD_LINES, FEN_LINES, SOURCE_CODE, sampleChess960 } from './lines';
export { MARKDOWN } from './markdown';
export { PGN } from './pgn';
export { recordAt, stopsOf } from './stops';
