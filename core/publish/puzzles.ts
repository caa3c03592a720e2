import type { Analysis } from '../document/analyse/analysis';
import type { Drawing } from '../fen/drawing';
import { givenNameOf, type FenRecord } from '../fen/record';
import { continuationOf, isListBesideFen, mainLineOf, type Game, type MoveNode } from '../pgn/game';
import type { MateClaim } from '../rules/mate/claim';
import { lastIndexUpTo } from '../text/binary-search';
import { touches } from '../text/spans';
import { diagramMarksIn } from './diagram-marks';
import type { ExportMessage } from './job';

/** Finds the puzzles of a file, and says why its other positions and moves are left out. */

export interface Puzzle {
  /** The line of the source on which the puzzle stands, counted from 1. */
  line: number;
  /** The position before any move. */
  record: FenRecord;
  game: Game | undefined;
  /** The board is shown after this move of the game. The solution is the rest. */
  shown?: MoveNode;
  /** The later fences and runs in prose that continue this puzzle. */
  sequels: Game[];
  /** For each sequel in prose, the writer's paragraph around its moves, as HTML. It is printed as the solution. */
  writtenKeys?: ReadonlyMap<Game, string>;
  drawing?: Drawing;
  caption: string;
  /** The language of the piece letters, if the puzzle's fence names one in its `notation` key. */
  notation?: string;
  claim?: MateClaim;
}

/** A puzzle, or a warning that something is left out. */
export type PuzzleOrWarning = Puzzle | ExportMessage;

export const isPuzzle = (entry: PuzzleOrWarning): entry is Puzzle => 'record' in entry;

export function withClaims(entries: readonly PuzzleOrWarning[], claims: readonly MateClaim[]): PuzzleOrWarning[] {
  const byRecord = new Map(claims.map((claim) => [claim.record, claim]));
  return entries.map((entry) => (isPuzzle(entry) ? { ...entry, claim: byRecord.get(entry.record) } : entry));
}

export const LEFT_OUT = {
  startWord: 'This row has a word in place of its FEN, so it is not on the sheet.',
  game: 'This game has no FEN tag, so it is not on the sheet.',
  fromStart: 'These moves have no FEN, so they are not on the sheet.',
  unplaced: 'These moves fit no diagram above them, so they are not among the solutions.',
  fromNoDiagram: 'These moves continue no diagram or solution, so they are left out. A ply: key makes them a position.',
  beforeShown: 'These moves begin before the board that ply: shows, so they are not among the solutions.',
  afterHidden: 'These moves follow or hold hidden moves, so they are not among the solutions.',
  undrawn: 'This fence draws no board, so it is not on the sheet.',
  inProse: 'This FEN is in no fence that draws it, and no moves follow it, so it is not on the sheet.',
};

/**
 * Returns the first move of the main line that has a diagram mark and more moves after it, in a game that uses `[#]`.
 * The puzzle's board is shown after that move: in "1... Kh8 {[#]} 2. Qh7#", the solver has to find 2. Qh7#.
 */
export function markedMoveOf(game: Game): MoveNode | undefined {
  const { moves: marked } = game.text.includes('[#]', game.start) ? diagramMarksIn(game) : { moves: undefined };
  if (!marked || marked.has(undefined)) return undefined;
  return mainLineOf(game).find((move) => marked.has(move) && continuationOf(move));
}

/** Leaves out the FENs in a game's tags and comments. */
function recordsOutsideGames({ records, games }: Analysis): FenRecord[] {
  const whole = games.filter((game) => !isListBesideFen(game));
  return records.filter(({ located: { offset } }) => {
    const game = whole[lastIndexUpTo(whole.length, (index) => whole[index].start, offset)];
    return !game || !touches(game, offset);
  });
}

/** The entries of one block in text order, for any container but Markdown. `lineAt` counts from 1. */
export function puzzlesOrWarningsIn(analysis: Analysis, lineAt: (offset: number) => number): PuzzleOrWarning[] {
  const started = new Set(analysis.games.map(({ startRecord }) => startRecord));
  const alone = recordsOutsideGames(analysis).filter((record) => !started.has(record));
  const places = [
    ...analysis.games.map((game) => ({ offset: game.start, record: game.startRecord, game })),
    ...alone.map((record) => ({ offset: record.located.offset, record, game: undefined })),
  ];
  return places
    .sort((a, b) => a.offset - b.offset)
    .map(({ offset, record, game }): PuzzleOrWarning => {
      if (!record)
        return { line: lineAt(offset), message: game?.kind === 'move-list' ? LEFT_OUT.fromStart : LEFT_OUT.game };
      const caption = game && !isListBesideFen(game) ? game.title : givenNameOf(record);
      return {
        line: lineAt(record.located.offset),
        record,
        game,
        shown: game && markedMoveOf(game),
        sequels: [],
        caption,
      };
    });
}
