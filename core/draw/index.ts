/** Positions as SVG, text boards, descriptions and pages. */

export { drawArticle, figuresToDraw } from './article';
export { checkedExtras, checkedStyle } from './checked-options';
export { COORDINATE_COLOR, PROBLEM_COLOR, INK_COLORS, MARK_COLOR, SQUARE_COLORS } from './colors';
export { describePosition } from './describe';
export { OTHER_PLUGINS_FENCES, diagramsIn } from './diagrams';
export { readFrame } from './frame';
export { BOARD, arrowShape } from './geometry';
export { squareAt, placeOf } from './layout';
export { drawFences } from './markdown-fences';
export { drawChess, type DrawnChess } from './markdown-prose';
export { escapeMarkdown, escapeMarkup } from './markup';
export { DEFAULT_STYLE, bottomSide, pictureOf, readStyle, type Picture, type Style } from './picture';
export { boardSvg, pageBoardSvg, smallBoardSvg, svgDataUri } from './svg';
export { textBoard } from './text-board';
export { pageWordsIn } from './page-words';
export { figuresIn } from './figures';
