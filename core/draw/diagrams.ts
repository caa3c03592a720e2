import { mayHoldFence } from '../document/find/markdown-structure';
import { FORM } from '../document/find/site-forms';
import type { CheckOptions } from '../document/split/context';
import { continuationOf, type Game, type MoveNode } from '../pgn/game';
import { describePosition } from './describe';
import {
  captionOf,
  figuresIn,
  pictureAt,
  pixelsOf,
  stillMoveOf,
  styleOfFigure,
  type DrawnFence,
  type Failure,
  type Figure,
} from './figures';
import { writeFrame } from './frame';
import type { Diagrams } from './markdown-fences';
import { shownMoveOf } from './markings';
import { escapeMarkup } from './markup';
import { movesAsHtml, movesAsText } from './move-text';
import { pageWordsIn } from './page-words';
import type { Style } from './picture';
import { captionAsHtml } from './prose-moves';
import { boardSvg, pageBoardSvg, sharedPieces, svgDataUri } from './svg';

/** Fences as HTML, for the preview, notebooks, site generators and exported pages. */

export interface DiagramOptions {
  style: Style;
  /** Fences in these languages are not drawn, so that another plug-in can draw them. */
  spared?: readonly string[];
  /** Draws each board as an `<img>`, for hosts that strip inline SVG. A reader then cannot step through a game. */
  asImages?: boolean;
  /** The language of the buttons' labels. */
  lang?: string;
  /** HTML to put into the moves of a stepped game, after a move and its annotations. */
  afterMove?: (move: MoveNode) => string;
}

export const OTHER_PLUGINS_FENCES = ['chess', 'chessboard', 'chessboard-pgn', FORM];

const STEPS = [
  ['first', '|◁'],
  ['back', '◁'],
  ['forward', '▷'],
  ['last', '▷|'],
] as const;

function drawBoard(figure: Figure, move: MoveNode | undefined, options: DiagramOptions): string {
  const [picture, style] = [pictureAt(figure, move), styleOfFigure(figure, options.style)];
  if (!options.asImages) return pageBoardSvg(picture, style, pixelsOf(figure));
  return `<img src="${svgDataUri(boardSvg(picture, style, pixelsOf(figure)))}" alt="${escapeMarkup(describePosition(picture))}">`;
}

/**
 * Draws a game that the reader can step through. For the page's script, each move carries its board and the indexes of
 * the moves before and after it. The moves count from 1, and index 0 is the start position.
 */
function drawStepped(
  figure: Figure,
  game: Game,
  options: DiagramOptions,
): { board: string; moves: string; data: string } {
  const numbers = new Map<MoveNode | undefined, number>(game.moves.map((move, index) => [move, index + 1]));
  const dataOf = (move: MoveNode | undefined): string =>
    ` data-frame="${escapeMarkup(writeFrame(pictureAt(figure, move)))}" data-back="${numbers.get(move?.parent) ?? 0}"` +
    ` data-forward="${numbers.get(continuationOf(move ?? game) ?? move) ?? 0}"`;
  const [shown, still] = [shownMoveOf(game, figure.drawing), stillMoveOf(figure)];
  const labels = pageWordsIn(options.lang).steps;
  const buttons = STEPS.map(
    ([step, sign]) =>
      `<button type="button" data-step="${step}" aria-label="${labels[step]}" title="${labels[step]}">${sign}</button>`,
  );
  const style = escapeMarkup(JSON.stringify(styleOfFigure(figure, options.style)));
  return {
    board:
      `<div class="fen-board">${drawBoard(figure, shown, options)}</div>` +
      `<div class="fen-still" hidden>${drawBoard(figure, still, options)}</div>` +
      `<div class="fen-steps" hidden>${buttons.join('')}</div>`,
    moves: movesAsHtml(
      game,
      options.style,
      (move) => dataOf(move) + (move === shown ? ' aria-current="step"' : ''),
      options.afterMove,
    ),
    data: `${dataOf(undefined)} data-style="${style}"`,
  };
}

export function drawFigure(figure: Figure, options: DiagramOptions): string {
  const { game, drawing } = figure;
  const words = options.asImages ? escapeMarkup(captionOf(figure)) : captionAsHtml(figure, options.style);
  const caption = words && `<figcaption>${words}</figcaption>`;
  const width = drawing.size ? ` style="width:${drawing.size.value}${drawing.size.unit}"` : '';
  const framed = (board: string): string => `<figure class="fen-diagram"${width}>${board}${caption}</figure>`;
  if (!game || movesAsText(game, options.style) === '') return framed(drawBoard(figure, undefined, options));
  const { board, moves, data } =
    game.moves.length > 0 && !options.asImages
      ? drawStepped(figure, game, options)
      : { board: drawBoard(figure, stillMoveOf(figure), options), moves: movesAsHtml(game, options.style), data: '' };
  return `<div class="fen-game"${data}>${framed(board)}<p class="fen-moves">${moves}</p></div>`;
}

const LONGEST_QUOTED = 1000;

function drawFailure({ source, messages }: Failure): string {
  const paragraphs = messages.map((message) => `<p>${escapeMarkup(message)}</p>`);
  const quoted = source.trim() && `<code>${escapeMarkup(source.trim().slice(0, LONGEST_QUOTED))}</code>`;
  return `<div class="fen-error">${quoted}${paragraphs.join('')}</div>`;
}

export function diagramsOf(fences: readonly DrawnFence[], options: DiagramOptions): Diagrams {
  const diagrams = new Map<number, string>();
  let lacksPieces = !options.asImages;
  for (const { fence, lines, items } of fences) {
    const isSpared = options.spared?.includes(fence.language);
    const drawn = isSpared
      ? []
      : items.map((item) => (item.kind === 'figure' ? drawFigure(item, options) : drawFailure(item)));
    if (lacksPieces && !isSpared && items.some(({ kind }) => kind === 'figure')) {
      drawn.push(sharedPieces());
      lacksPieces = false;
    }
    diagrams.set(lines.start.line, drawn.join(''));
  }
  return diagrams;
}

export const diagramsIn = (source: string, check: CheckOptions, options: DiagramOptions): Diagrams =>
  diagramsOf(figuresIn(source, check, mayHoldFence).fences, options);
