import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { FILES, SQUARES, fileOf, isLight, letterOf, manName, rankOf, type Man } from '../chess/board';
import { ARROW_COLOR, FAULT_COLOR, MARK_COLOR, SQUARE_COLORS } from './colors';
import { describePosition } from './describe';
import { handOf, placeOf, squareAt } from './layout';
import { escapeMarkup } from './markup';
import { bottomSide, type Arrow, type Picture, type Style } from './picture';
import PIECES from './pieces.json';

/** The pieces are drawn for squares of this size. */
const SQUARE = 45;
const BOARD = 8 * SQUARE;
const TURN_MARGIN = 22;
const CAPTION_LINE = 18;
/** Up to 44 characters that end at a word's end, or else cut a long word. */
const CAPTION_WRAP = /\S.{0,43}(?= |$)|\S{44}/gu;

const rounded = (value: number): number => Math.round(value * 100) / 100;

function cornerOf(square: Square, bottom: Color): [x: number, y: number] {
  const { column, row } = placeOf(square, bottom);
  return [column * SQUARE, row * SQUARE];
}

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

function drawCoordinates({ colors }: Style, bottom: Color): string {
  const { light, dark } = SQUARE_COLORS[colors];
  const label = (square: Square, x: number, y: number, text: string | number): string =>
    `<text x="${x}" y="${y}" fill="${isLight(square) ? dark : light}">${text}</text>`;
  const labels = Array.from({ length: 8 }, (_, index) => {
    const [inBottomRow, inRightColumn] = [squareAt(index, 7, bottom), squareAt(7, index, bottom)];
    return (
      label(inBottomRow, index * SQUARE + 1.5, BOARD - 2.5, FILES[fileOf(inBottomRow)]) +
      label(inRightColumn, BOARD - 8, index * SQUARE + 10.5, rankOf(inRightColumn) + 1)
    );
  });
  return `<g font-size="11" font-weight="bold">${labels.join('')}</g>`;
}

const defineMan = (man: Man): string => `<g id="${letterOf(man)}">${PIECES[manName(man) as keyof typeof PIECES]}</g>`;
const drawMan = (man: Man, x: number, y: number): string => `<use href="#${letterOf(man)}" x="${x}" y="${y}"/>`;

function drawArrow({ from, to }: Arrow, bottom: Color): string {
  const [[x, y], [toX, toY]] = [cornerOf(from, bottom), cornerOf(to, bottom)];
  const length = rounded(Math.hypot(toX - x, toY - y));
  if (length === 0) return '';
  const angle = rounded((Math.atan2(toY - y, toX - x) * 180) / Math.PI);
  return (
    `<path transform="translate(${x + SQUARE / 2} ${y + SQUARE / 2})rotate(${angle})" ` +
    `d="M9-4H${rounded(length - 20)}v-8l20 12-20 12v-8H9z" fill="${ARROW_COLOR}" opacity=".75"/>`
  );
}

function drawHand(pocket: readonly Man[], color: Color, y: number): string {
  const men = handOf(pocket, color).map(({ man, count }, index) => {
    const x = index * (SQUARE + 15);
    return drawMan(man, x, y) + (count > 1 ? `<text x="${x + 40}" y="${y + 39}" font-size="14">${count}</text>` : '');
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

/** A self-contained image. `size` is the side of the board itself in pixels; pockets and a caption add to it. */
export function boardSvg(picture: Picture, style: Style, size = BOARD): string {
  const { board, turn, pocket, marks = [], faults = [], arrows = [], caption = '' } = picture;
  const bottom = bottomSide(style, turn);
  const hand = pocket ? SQUARE : 0;
  const captionLines = caption.replace(/\s+/g, ' ').match(CAPTION_WRAP) ?? [];
  const captionHeight = captionLines.length && (captionLines.length + 0.5) * CAPTION_LINE;
  const width = BOARD + (turn ? TURN_MARGIN : 0);
  const height = BOARD + 2 * hand + captionHeight;
  const pixels = (length: number): number => Math.round((length * size) / BOARD);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(width)}" height="${pixels(height)}" `,
    `viewBox="0 ${-hand} ${width} ${height}" role="img" font-family="sans-serif">`,
    `<title>${escapeMarkup(describePosition(picture))}</title>`,
    `<defs>${[...new Set([...board, ...(pocket ?? [])])].filter(Boolean).map(defineMan).join('')}</defs>`,
    drawSquares(style),
    drawHighlights(
      marks.filter((square) => !faults.includes(square)),
      bottom,
      MARK_COLOR,
    ),
    drawHighlights(faults, bottom, FAULT_COLOR),
    drawHighlights(
      marks.filter((square) => faults.includes(square)),
      bottom,
      'none',
      MARK_COLOR,
    ),
    style.coordinates ? drawCoordinates(style, bottom) : '',
    ...SQUARES.filter((square) => board[square]).map((square) => drawMan(board[square], ...cornerOf(square, bottom))),
    ...arrows.map((arrow) => drawArrow(arrow, bottom)),
    pocket ? drawHand(pocket, opposite(bottom), -hand) + drawHand(pocket, bottom, BOARD) : '',
    turn ? drawTurn(turn, bottom) : '',
    captionHeight ? drawCaption(captionLines, BOARD + hand, captionHeight) : '',
    '</svg>',
  ].join('');
}

/** Base64 has no character that could end a Markdown link or an attribute. `btoa` takes ASCII, hence the references. */
export function svgDataUri(svg: string): string {
  const ascii = svg.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
  return `data:image/svg+xml;base64,${btoa(ascii)}`;
}
