import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { FILES, SQUARES, fileOf, letterOf, manName, manOfLetter, rankOf, type Arrow, type Man } from '../chess/board';
import { wrapped } from '../text/wording';
import { COORDINATE_COLOR, PROBLEM_COLOR, MARK_COLOR, RIM_COLOR, SQUARE_COLORS } from './colors';
import { describeInFigurines, describePosition } from './describe';
import { BOARD, SQUARE, arrowShape, cornerOf, rounded } from './geometry';
import { handOf, squareAt } from './layout';
import { escapeMarkup } from './markup';
import { bottomSide, type Picture, type Style } from './picture';
import PIECES from './pieces.json';

const RIM = 16;
const TURN_MARGIN = 22;
const CAPTION_LINE = 18;
const CAPTION_COLUMNS = 44;

function drawSquares({ colors }: Style): string {
  const { light, dark } = SQUARE_COLORS[colors];
  const rows = Array.from({ length: 8 }, (_, row) => `M${row % 2 ? 0 : SQUARE} ${(row + 0.5) * SQUARE}H${BOARD}`);
  return (
    `<rect width="${BOARD}" height="${BOARD}" fill="${light}"/>` +
    `<path d="${rows.join('')}" stroke="${dark}" stroke-width="${SQUARE}" stroke-dasharray="${SQUARE}"/>`
  );
}

function drawHighlights(squares: readonly Square[], bottom: Color, paint: string, edge = paint): string {
  const side = SQUARE - 3;
  const outlines = [...new Set(squares)].map((square) => {
    const [x, y] = cornerOf(square, bottom);
    return `M${x + 1.5} ${y + 1.5}h${side}v${side}h-${side}z`;
  });
  if (outlines.length === 0) return '';
  return `<path d="${outlines.join('')}" fill="${paint}" fill-opacity=".5" stroke="${edge}" stroke-width="3"/>`;
}

/**
 * Draws the coordinates left of and below the board. `paper` is their background, and without it they take the page's
 * colours.
 */
function drawRim(bottom: Color, rim: number, paper: string | undefined): string {
  const labels = Array.from({ length: 8 }, (_, index) => {
    const [file, rank] = [FILES[fileOf(squareAt(index, 7, bottom))], rankOf(squareAt(0, index, bottom)) + 1];
    const middle = (index + 0.5) * SQUARE;
    return (
      `<text x="${middle}" y="${rounded(BOARD + 0.76 * rim)}">${file}</text>` +
      `<text x="${rounded(-rim / 2)}" y="${rounded(middle + 0.3 * rim)}">${rank}</text>`
    );
  });
  return (
    (paper ? `<path d="M${-rim} 0H0V${BOARD}H${BOARD}v${rim}H${-rim}z" fill="${paper}"/>` : '') +
    `<g font-size="${rounded(0.84 * rim)}" text-anchor="middle" fill="${paper ? COORDINATE_COLOR : 'currentColor'}">${labels.join('')}</g>`
  );
}

/** The boards of a page share one set of piece drawings. The prefix keeps their ids apart from the page's own. */
const SHARED_ID_PREFIX = 'fen-piece-';

const defineMen = (men: Iterable<Man>, prefix: string): string =>
  `<defs>${Array.from(men, (man) => `<g id="${prefix}${letterOf(man)}">${PIECES[manName(man) as keyof typeof PIECES]}</g>`).join('')}</defs>`;

const drawMan = (man: Man, prefix: string, x: number, y: number): string =>
  `<use href="#${prefix}${letterOf(man)}" x="${x}" y="${y}"/>`;

function drawArrow(arrow: Arrow, bottom: Color, outline: string | undefined): string {
  const { d, transform, fill } = arrowShape(arrow, bottom);
  return `<path transform="${transform}" d="${d}" fill="${fill}"${outline ? ` stroke="${outline}"` : ''} opacity=".75"/>`;
}

function drawHand(pocket: readonly Man[], prefix: string, color: Color, y: number): string {
  const men = handOf(pocket, color).map(({ man, count }, index) => {
    const x = index * (SQUARE + 15);
    return (
      drawMan(man, prefix, x, y) + (count > 1 ? `<text x="${x + 40}" y="${y + 39}" font-size="14">${count}</text>` : '')
    );
  });
  return `<rect y="${y}" width="${BOARD}" height="${SQUARE}" fill="#bbb"/>${men.join('')}`;
}

/** A disc beside the mover's edge, outlined to show on any background. */
const drawTurn = (turn: Color, bottom: Color): string =>
  `<circle cx="${BOARD + 13}" cy="${turn === bottom ? BOARD - 9 : 9}" r="7.5" fill="${turn}" ` +
  `stroke="#888" stroke-width="1.5"/>`;

function drawCaption(lines: readonly string[], y: number, height: number): string {
  const texts = lines.map(
    (line, index) => `<text x="${BOARD / 2}" y="${y + (index + 1) * CAPTION_LINE}">${escapeMarkup(line)}</text>`,
  );
  return (
    `<rect y="${y}" width="${BOARD}" height="${height}" fill="#fff"/>` +
    `<g font-size="13" text-anchor="middle">${texts.join('')}</g>`
  );
}

/**
 * `rimWidth` is the width of the margin for the coordinates. `pieces` defines the piece drawings; without it the board
 * refers to the page's `sharedPieces`.
 */
function draw(picture: Picture, style: Style, size: number, rimWidth: number, pieces?: string): string {
  const rim = style.coordinates ? rimWidth : 0;
  const prefix = pieces === undefined ? SHARED_ID_PREFIX : '';
  const { board, turn, pocket, marks = [], problemSquares = [], arrows = [], caption = '' } = picture;
  const bottom = bottomSide(style, turn);
  const hand = pocket ? SQUARE : 0;
  const captionLines = wrapped(caption.replace(/\s+/g, ' '), CAPTION_COLUMNS);
  const captionHeight = captionLines.length && (captionLines.length + 0.5) * CAPTION_LINE;
  const width = rim + BOARD + (turn ? TURN_MARGIN : 0);
  const height = BOARD + rim + 2 * hand + captionHeight;
  // A grey board is for print, where yellow would vanish in black and white.
  const outline = style.colors === 'grey' ? COORDINATE_COLOR : undefined;
  const plainMarks = marks.filter((square) => !problemSquares.includes(square));
  const marksOnProblems = marks.filter((square) => problemSquares.includes(square));
  const pixels = (length: number): number => Math.round((length * size) / BOARD);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(width)}" height="${pixels(height)}" `,
    `viewBox="${0 - rim} ${0 - hand} ${width} ${height}" role="img" font-family="sans-serif">`,
    `<title>${escapeMarkup(style.toMove ? describeInFigurines(picture, style.toMove) : describePosition(picture))}</title>`,
    pieces,
    drawSquares(style),
    drawHighlights(plainMarks, bottom, MARK_COLOR, outline),
    drawHighlights(problemSquares, bottom, PROBLEM_COLOR),
    drawHighlights(marksOnProblems, bottom, 'none', MARK_COLOR),
    rim > 0 ? drawRim(bottom, rim, pieces && RIM_COLOR) : '',
    ...SQUARES.filter((square) => board[square]).map((square) =>
      drawMan(board[square], prefix, ...cornerOf(square, bottom)),
    ),
    ...arrows.map((arrow) => drawArrow(arrow, bottom, outline)),
    pocket ? drawHand(pocket, prefix, opposite(bottom), -hand) + drawHand(pocket, prefix, bottom, BOARD + rim) : '',
    turn ? drawTurn(turn, bottom) : '',
    captionHeight ? drawCaption(captionLines, BOARD + rim + hand, captionHeight) : '',
    '</svg>',
  ].join('');
}

const piecesOf = ({ board, pocket = [] }: Picture): string =>
  defineMen(new Set([...board, ...pocket].filter(Boolean)), '');

/**
 * A self-contained image. `size` is the side of the board itself in pixels; coordinates, pockets and a caption add to
 * it.
 */
export const boardSvg = (picture: Picture, style: Style, size = BOARD): string =>
  draw(picture, style, size, RIM, piecesOf(picture));

/** A board for a page that holds `sharedPieces` once. It takes a fifth of the bytes of a self-contained one. */
export const pageBoardSvg = (picture: Picture, style: Style, size = BOARD, rim = RIM): string =>
  draw(picture, style, size, rim);

export const sharedPieces = (): string =>
  `<svg width="0" height="0" style="position:absolute" aria-hidden="true">${defineMen([...'KQRBNPkqrbnp'].map(manOfLetter), SHARED_ID_PREFIX)}</svg>`;

const RIM_PIXELS = 13;

/** For a board so small that its coordinates need a wider rim. `height` is that of the whole image. */
export function smallBoardSvg(picture: Picture, style: Style, height: number): string {
  const rimPixels = style.coordinates ? RIM_PIXELS : 0;
  const unitsPerPixel = (BOARD + (picture.pocket ? 2 * SQUARE : 0)) / (height - rimPixels);
  return draw(picture, style, BOARD / unitsPerPixel, Math.round(rimPixels * unitsPerPixel), piecesOf(picture));
}

/**
 * Returns an SVG as a `data:` address. It uses Base64, which has no character that could end a Markdown link or an
 * attribute early. Characters outside ASCII become XML references first, since `btoa` cannot encode them as UTF-8.
 */
export function svgDataUri(svg: string): string {
  const ascii = svg.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
  return `data:image/svg+xml;base64,${btoa(ascii)}`;
}
