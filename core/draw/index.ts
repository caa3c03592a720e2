/** Positions as SVG, text boards, descriptions and pages. */

export { ARROW_COLOR, COORDINATE_COLOR, FAULT_COLOR, MARK_COLOR, SQUARE_COLORS } from './colors';
export { describePosition } from './describe';
export { diagramsIn } from './diagrams';
export { BOARD, arrowShape } from './geometry';
export { squareAt } from './layout';
export { drawFences } from './markdown-fences';
export { escapeMarkup } from './markup';
export {
  BOARD_COLORS,
  DEFAULT_STYLE,
  ORIENTATIONS,
  bottomSide,
  pictureOf,
  readStyle,
  type Picture,
  type Style,
} from './picture';
export { boardSvg, smallBoardSvg, svgDataUri } from './svg';
export { textBoard } from './text-board';
