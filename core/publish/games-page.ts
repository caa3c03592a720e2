import { COLORS } from '../chess/board';
import { walk } from '../document/driver/driver';
import { drawFigure, type DiagramOptions } from '../draw/diagrams';
import { pictureAt, styleOfFigure, type Figure } from '../draw/figures';
import { escapeMarkup } from '../draw/markup';
import { movesAsHtml, shownMove } from '../draw/move-text';
import { styleIn } from '../draw/page-words';
import type { Style } from '../draw/picture';
import { pageBoardSvg, sharedPieces } from '../draw/svg';
import { derivedRecord } from '../pgn/derived-record';
import { mainLineOf, numberLabel, type Game, type MoveNode } from '../pgn/game';
import { tagNamed, type Tag } from '../pgn/syntax/tags';
import type { TextSource } from '../text/text-source';
import { diagramMarksIn } from './diagram-marks';
import { stemOf, type ExportMessage, type ExportJob, type Outcome } from './job';
import { htmlPage } from './page';

/** Exports a PGN file as one self-contained HTML page. */

/** These limits bound a page's size. Each move carries its board, so a page is some forty times as large as its PGN. */
const MOST_CHARACTERS = 1_000_000;
const MOST_GAMES = 500;
const MOST_MOVES = 50_000;
const MOST_MOVES_OF_A_GAME = 2000;

const tooLarge = (limit: number, unit: string): Error =>
  new Error(`a page takes at most ${limit.toLocaleString('en')} ${unit}; export a part of the file`);

/** Stops reading at the limit, so that a database of any size is refused at once. */
function checkLength(source: TextSource): void {
  let length = 0;
  for (const lines of source.lines()) {
    for (const line of lines) length += line.length;
    if (length > MOST_CHARACTERS) throw tooLarge(MOST_CHARACTERS, 'characters of PGN');
  }
}

function readGames({ source, container, check }: ExportJob): { games: Map<Game, number>; errors: ExportMessage[] } {
  const { driver, blocks } = walk(source, container, check);
  /** Each game with its line. */
  const games = new Map<Game, number>();
  const errors: ExportMessage[] = [];
  let moveCount = 0;
  for (const block of blocks) {
    const { analysis, lines } = block;
    for (const game of analysis.games) games.set(game, lines.toPosition(game.start).line + 1);
    if (games.size > MOST_GAMES) throw tooLarge(MOST_GAMES, 'games');
    for (const { moves } of analysis.games) moveCount += moves.length;
    if (moveCount > MOST_MOVES) throw tooLarge(MOST_MOVES, 'moves');
    for (const { problem, level } of driver.shownIn(block))
      if (level === 'error') errors.push({ line: lines.toPosition(problem.start).line + 1, message: problem.message });
  }
  return { games, errors };
}

/** Leaves out the tags whose value says only that it is unknown, such as "????.??.??". */
function drawTags(tags: readonly Tag[]): string {
  const rows = tags
    .filter(({ value }) => /[^\s?.*-]/.test(value.text))
    .map(({ name, value }) => [name.text, value.text.replace(/\\(["\\])/g, '$1')].map(escapeMarkup))
    .map(([name, value]) => `<div><dt>${name}</dt> <dd>${value}</dd></div>`);
  return rows.length > 0 ? `<dl>${rows.join('')}</dl>` : '';
}

function drawOnPaper(figure: Figure, move: MoveNode | undefined, style: Style): string {
  const label = move ? `${numberLabel(move.number, move.color)} ${shownMove(move.text, move.notation, style)}` : '';
  const board = pageBoardSvg(pictureAt(figure, move), styleOfFigure(figure, style));
  return `<span class="on-paper">${board}${escapeMarkup(label)}</span>`;
}

function drawGame(game: Game, options: DiagramOptions): string {
  const { moves: marked, text } = diagramMarksIn(game);
  const tagged = tagNamed(game.tags, 'Orientation')?.value.text.toLowerCase();
  const figure: Figure = {
    kind: 'figure',
    drawing: { orientation: COLORS.find((color) => color === tagged), arrows: [], marks: [], caption: '' },
    record: game.startRecord ?? derivedRecord(game, undefined),
    game: { ...game, text },
  };
  // A game without moves needs no separate board for print, since the one shown on screen is printed.
  if (game.moves.length === 0) return drawFigure(figure, options);
  const onPaper = (move: MoveNode | undefined): string => drawOnPaper(figure, move, options.style);
  const last = mainLineOf(game).at(-1);
  return [
    game.startRecord || marked.has(undefined) ? onPaper(undefined) : '',
    drawFigure(figure, { ...options, afterMove: (move) => (marked.has(move) ? onPaper(move) : '') }),
    last && !marked.has(last) ? onPaper(last) : '',
  ].join('');
}

const whyNoBoard = ({ moves, whyNotReplayed }: Game): string | undefined =>
  moves.length > MOST_MOVES_OF_A_GAME ? `it has more than ${MOST_MOVES_OF_A_GAME} moves` : whyNotReplayed;

export function gamesPage(job: ExportJob): Outcome {
  checkLength(job.source);
  const { games, errors } = readGames(job);
  if (errors.length > 0) return { errors };
  if (games.size === 0) throw new Error('it has no game');

  const options = { style: styleIn(job.lang, job.style), lang: job.lang };
  const warnings: ExportMessage[] = [];
  const articles = [...games].map(([game, line], index) => {
    const reason = whyNoBoard(game);
    if (reason) warnings.push({ line, message: `This game is shown without a board: ${reason}.` });
    const moves = reason ? `<p class="fen-moves">${movesAsHtml(game, options.style)}</p>` : drawGame(game, options);
    const heading = escapeMarkup([games.size > 1 && `${index + 1}.`, game.title].filter(Boolean).join(' '));
    return `<article>${heading && `<h2>${heading}</h2>`}${drawTags(game.tags)}${moves}</article>\n`;
  });
  const title = stemOf(job.name);
  const body = `${sharedPieces()}<h1>${escapeMarkup(title)}</h1>\n${articles.join('')}`;
  return { text: htmlPage('games', title, body, job.lang), warnings };
}
