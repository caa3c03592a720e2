import type { Color } from 'chessops/types';
import { derivedRecord } from '../pgn/derived-record';
import { squaresOfMove, type Game, type MoveNode } from '../pgn/game';
import { captionOf, continuedAmong, figuresOf, styleOfFigure, type Figure, type Figures } from './figures';
import { writeFrame } from './frame';
import type { ProseMove } from './markdown-prose';
import { escapeMarkup } from './markup';
import { shownMove } from './move-text';
import { bottomSide, pictureOf, type Style } from './picture';
import { sharedPieces } from './svg';

/** Writes the moves in prose and captions as HTML. Each holds its board, which the page's script shows in a popup. */

const OPENING = '<span class="fen-ply"';

function moveAsHtml(game: Game, move: MoveNode, style: Style, bottom: Color, isTabStop: boolean): string {
  const frame = writeFrame({ ...pictureOf(derivedRecord(game, move)), marks: squaresOfMove(move) });
  const attributes = (bottom === 'black' ? ' data-turned' : '') + (isTabStop ? ' tabindex="0"' : '');
  const text = shownMove(move.text, move.notation, style);
  return `${OPENING} data-frame="${escapeMarkup(frame)}"${attributes}>${escapeMarkup(text)}</span>`;
}

/**
 * Returns the moves in prose in the order of the text. A run's boards have the same side at the bottom as the figure or
 * run that it continues, so that a game never flips halfway.
 */
export function proseMovesOf({ fences, prose }: Figures, style: Style): ProseMove[] {
  const bottoms = new Map<unknown, Color>();
  for (const figure of fences.flatMap(figuresOf)) {
    const { game, record } = figure;
    const bottom = bottomSide(styleOfFigure(figure, style), undefined);
    if (!game || game.startRecord) bottoms.set(record, bottom);
    if (game) bottoms.set(game, bottom);
  }
  return prose.flatMap(({ games, lines }) =>
    games.flatMap((game) => {
      const bottom = continuedAmong(bottoms, game) ?? bottomSide(style, game.initial.turn);
      bottoms.set(game, bottom);
      return game.moves.map((move): ProseMove => ({
        ...lines.toPosition(move.start),
        text: move.text,
        run: game,
        html: (isTabStop) => moveAsHtml(game, move, style, bottom, isTabStop),
      }));
    }),
  );
}

/** Returns a caption as HTML. The popups of its moves have the same side at the bottom as the figure's board. */
export function captionAsHtml(figure: Figure, style: Style): string {
  const caption = captionOf(figure);
  const { start = 0, games = [] } = figure.captionRuns ?? {};
  const bottom = bottomSide(styleOfFigure(figure, style), undefined);
  let [html, at] = ['', 0];
  for (const game of games) {
    for (const move of game.moves) {
      html += escapeMarkup(caption.slice(at, move.start - start)) + moveAsHtml(game, move, style, bottom, at === 0);
      at = move.end - start;
    }
  }
  return html + escapeMarkup(caption.slice(at));
}

/** Adds what all popups of a page share: the style, and the pieces unless a diagram has brought them. */
export function withPopupParts(html: string, style: Style): string {
  if (!html.includes(OPENING)) return html;
  const pieces = html.includes(sharedPieces()) ? '' : sharedPieces();
  return `${html}<div class="fen-popup-style" data-style="${escapeMarkup(JSON.stringify(style))}">${pieces}</div>\n`;
}
