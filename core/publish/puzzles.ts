import type { Analysis } from '../document/analyse/analysis';
import { plyOf } from '../document/analyse/leads';
import { captionOf, type DrawnFence, type Figure } from '../draw/figures';
import { shownMoveOf } from '../draw/markings';
import type { Drawing } from '../fen/drawing';
import { givenNameOf, type FenRecord } from '../fen/record';
import { isListBesideFen, type Game, type MoveNode } from '../pgn/game';
import { lastIndexUpTo } from '../text/binary-search';
import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { tokenOf, touches } from '../text/spans';
import type { ExportMessage } from './job';

/** Finds the puzzles of a file, and says why its other positions and moves are left out. */

export interface Puzzle {
  /** Counted from 1. */
  line: number;
  /** The position before any move. */
  record: FenRecord;
  game: Game | undefined;
  /** The board is shown after this move of the game. The solution is the rest. */
  shown?: MoveNode;
  /** The moves of later fences that continue this puzzle. */
  sequels: Game[];
  drawing?: Drawing;
  caption: string;
}

/** A puzzle, or a warning that something is left out. */
export type Entry = Puzzle | ExportMessage;

export const isPuzzle = (entry: Entry): entry is Puzzle => 'record' in entry;

export const LEFT_OUT = {
  startWord: 'This row has a word in place of its FEN, so it is not on the sheet.',
  game: 'This game has no FEN tag, so it is not on the sheet.',
  fromStart: 'These moves have no FEN, so they are not on the sheet.',
  unplaced: 'These moves fit no diagram above them, so they are not among the solutions.',
  fromNoDiagram: 'These moves continue no diagram or solution, so they are left out. A ply: key makes them a position.',
  beforeShown: 'These moves begin before the board that ply: shows, so they are not among the solutions.',
  undrawn: 'This fence draws no board, so it is not on the sheet.',
  inProse: 'This FEN is in no fence that draws it, so it is not on the sheet.',
};

/** Leaves out the FENs in a game's tags and comments. */
function recordsOutsideGames({ records, games }: Analysis): FenRecord[] {
  const whole = games.filter((game) => !isListBesideFen(game));
  return records.filter(({ located: { offset } }) => {
    const game = whole[lastIndexUpTo(whole.length, (index) => whole[index].start, offset)];
    return !game || !touches(game, offset);
  });
}

/** The entries of one block in text order, for any container but Markdown. `lineAt` counts from 1. */
export function entriesIn(analysis: Analysis, lineAt: (offset: number) => number): Entry[] {
  const started = new Set(analysis.games.map(({ startRecord }) => startRecord));
  const alone = recordsOutsideGames(analysis).filter((record) => !started.has(record));
  const places = [
    ...analysis.games.map((game) => ({ offset: game.start, record: game.startRecord, game })),
    ...alone.map((record) => ({ offset: record.located.offset, record, game: undefined })),
  ];
  return places
    .sort((a, b) => a.offset - b.offset)
    .map(({ offset, record, game }): Entry => {
      if (!record) return { line: lineAt(offset), message: game?.bestMoves ? LEFT_OUT.fromStart : LEFT_OUT.game };
      const caption = game && !isListBesideFen(game) ? game.title : givenNameOf(record);
      return { line: lineAt(record.located.offset), record, game, sequels: [], caption };
    });
}

/** Warns about each FEN in a block of Markdown that no fence draws. */
export function fensInProse(analysis: Analysis, lineAt: (offset: number) => number): ExportMessage[] {
  const drawn = new Set(analysis.fences.flatMap(({ diagrams }) => diagrams.map(({ record }) => record)));
  return recordsOutsideGames(analysis)
    .filter((record) => !drawn.has(record))
    .map(({ located }) => ({ line: lineAt(located.offset), message: LEFT_OUT.inProse }));
}

function beginsBeforeShown({ continues, initial }: Game, { shown }: Puzzle): boolean {
  if (!shown) return false;
  return !continues?.moves || plyOf(initial.fullmoves, initial.turn) <= plyOf(shown.number, shown.color);
}

/** Undefined if the figure has joined the puzzle that it continues. */
function entryOf(figure: Figure, line: number, puzzles: Map<Figure | undefined, Puzzle>): Entry | undefined {
  const { game, record, drawing } = figure;
  const continued = puzzles.get(figure.continues);
  if (game && !game.startRecord && continued) {
    if (beginsBeforeShown(game, continued)) return { line, message: LEFT_OUT.beforeShown };
    continued.sequels.push(game);
    puzzles.set(figure, continued);
    return undefined;
  }
  if (game && !game.startRecord && drawing.ply === undefined) return { line, message: LEFT_OUT.fromNoDiagram };
  const shown = game && shownMoveOf(game, drawing);
  const puzzle = { line, record, game, shown, sequels: [], drawing, caption: captionOf(figure) };
  puzzles.set(figure, puzzle);
  return puzzle;
}

/** In a lesson, a diagram's solution is its own moves, and the `pgn` fences that continue it. */
export function entriesOfLesson(fences: readonly DrawnFence[]): Entry[] {
  const puzzles = new Map<Figure | undefined, Puzzle>();
  return fences.flatMap(({ fence, lines, items }): Entry[] => {
    const line = lines.start.line + 1;
    if (items.length === 0) {
      const isUnplaced = fence.diagrams.some(({ games }) => games.some(({ isReplayed }) => !isReplayed));
      return [{ line, message: isUnplaced ? LEFT_OUT.unplaced : LEFT_OUT.undrawn }];
    }
    const own = new BlockLines(splitLines(tokenOf(fence.text, fence.span).text), line);
    return items.flatMap((item) => {
      if (item.kind === 'failure') return { line, message: LEFT_OUT.undrawn };
      const offset = item.game?.start ?? item.record.located.offset;
      return entryOf(item, own.toPosition(Math.max(offset - fence.span.start, 0)).line, puzzles) ?? [];
    });
  });
}
