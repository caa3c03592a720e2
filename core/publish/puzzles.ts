import type { Color } from 'chessops/types';
import { addLists, gameFrom } from '../document/add-lists';
import type { Analysis } from '../document/block-analysis';
import { isPuzzleTable } from '../document/containers/table';
import { gameAt } from '../document/stops';
import type { WalkedBlock } from '../document/walk';
import { captionOf, type Figure } from '../draw/figures';
import { escapeMarkup } from '../draw/markup';
import { movesAsHtml } from '../draw/move-text';
import { pictureOf, type Picture } from '../draw/picture';
import { givenNameOf, spanOfRecord, type FenRecord } from '../fen/record';
import { derivedRecord } from '../pgn/derived-record';
import { labelOf, mainLineOf, squaresOfMove, type Game, type MoveNode } from '../pgn/game';
import { wordsIn } from '../pgn/move-list';
import { tokenAt } from '../text/spans';

/** The positions of any file as exercises, each with its solution if the text gives one. */

export interface Puzzle {
  picture: Picture;
  orientation?: Color;
  caption: string;
  /** As HTML. */
  solution: string;
}

/** "12... Nf6 13. e5" */
const lineAsHtml = (line: readonly MoveNode[]): string =>
  line
    .map((move, index) => (index === 0 || move.color === 'white' ? labelOf(move) : move.san))
    .map((text) => `<span class="fen-move">${escapeMarkup(text)}</span>`)
    .join(' ');

function solutionOfLists(game: Game): string {
  const line = mainLineOf(game);
  const others = (game.bestMoves ?? []).filter(({ san }) => san !== line.at(0)?.san).map((move) => [move]);
  return [line, ...others].map(lineAsHtml).filter(Boolean).join(' or ');
}

/** Lichess's rows are often cut from the file without its header: an id, a FEN, moves, a rating and a link. */
const LICHESS_ROW = /^"?(\w{5,6})"?([,;\t])[^,;\t]+\2"?([a-h1-8qrbn ]+)"?\2\d+\2.*lichess\.org\//;

/** Its FEN is the position before the opponent's move. */
function ofLichessRow(analysis: Analysis, record: FenRecord, text: string): Puzzle | undefined {
  const row = LICHESS_ROW.exec(text);
  if (!row && !(analysis.games.length > 0 && record.located.policy.isDeclared)) return undefined;
  if (row && analysis.games.length === 0) {
    const words = wordsIn(tokenAt(text.indexOf(row[3], spanOfRecord(record).end), row[3]));
    addLists(analysis, gameFrom(analysis, record), [{ name: 'Moves', words, isLine: true }]);
  }
  const [game] = analysis.games;
  const [first, ...solution] = mainLineOf(game);
  const picture = first && { ...pictureOf(derivedRecord(game, first)), marks: squaresOfMove(first) };
  return picture && { picture, caption: `After ${labelOf(first)}`, solution: lineAsHtml(solution) };
}

function ofRecord(record: FenRecord, game: Game | undefined): Puzzle {
  if (!game?.isReplayed || game.bestMoves) {
    return {
      picture: pictureOf(record),
      caption: givenNameOf(record),
      solution: game?.bestMoves ? solutionOfLists(game) : '',
    };
  }
  return { picture: pictureOf(record), caption: game.title, solution: movesAsHtml(game) };
}

/** A game is an exercise only if it has a FEN tag, and the FENs of its comments are none. */
export function puzzlesIn(analysis: Analysis, { text, context }: WalkedBlock): Puzzle[] {
  return analysis.records.flatMap((record) => {
    const isLichess = isPuzzleTable(context.inherited) || LICHESS_ROW.test(text);
    const puzzle = isLichess ? ofLichessRow(analysis, record, text) : undefined;
    const game = gameAt(analysis, record.located.offset);
    return puzzle ?? (game && game.startRecord !== record ? [] : ofRecord(record, game));
  });
}

/** In a lesson, a diagram's solution is its own moves, and the `pgn` fences that continue it. */
export function puzzlesOfLesson(figures: readonly Figure[]): Puzzle[] {
  const puzzles = new Map<Figure | undefined, Puzzle>();
  for (const figure of figures) {
    const { game, record, drawing } = figure;
    const picture = { ...pictureOf(record), arrows: drawing.arrows, marks: drawing.marks };
    const isDiagram = !game || game.startRecord;
    const puzzle = isDiagram
      ? { picture, orientation: drawing.orientation, caption: captionOf(figure), solution: '' }
      : puzzles.get(figure.continues);
    if (!puzzle) continue;
    puzzles.set(figure, puzzle);
    const goesOn = game?.continues?.moves !== undefined;
    if (game) puzzle.solution = [puzzle.solution, movesAsHtml(game)].filter(Boolean).join(goesOn ? ' ' : '<br>or ');
  }
  return [...new Set(puzzles.values())];
}
