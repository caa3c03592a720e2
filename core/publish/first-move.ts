import { TABLE } from '../document/containers/table';
import { walk } from '../document/driver/driver';
import { continuationOf, type Game } from '../pgn/game';
import { UCI } from '../pgn/moves';
import type { ExportMessage, FirstMove, ExportJob, TableReading } from './job';
import type { Puzzle } from './puzzles';

/**
 * Decides who plays the first move of a table's rows. In Lichess's puzzles it is the opponent, and the exercise begins
 * after that move.
 */

type TableJob = Pick<ExportJob, 'source' | 'container' | 'check'>;

/**
 * Who moves first is inferred from this many rows at the top of a table, so that every range gets the same answer and a
 * database is not read whole.
 */
const DECIDING_ROWS = 1200;

const isLineInUci = (game: Game): boolean =>
  game.moves.length > 0 && game.moves.every(({ text, depth }) => depth === 0 && UCI.test(text));

/** The solver always moves last, so a line that the opponent begins has an even number of moves. */
const hasEvenMoves = ({ mainLineWords }: Game): boolean =>
  mainLineWords.filter((word) => UCI.test(word)).length % 2 === 0;

function* decidingRows({ source, container, check }: TableJob): Generator<{ game: Game; line: number }> {
  let rows = 0;
  for (const { analysis, lines } of walk(source, container, check).blocks) {
    for (const game of analysis.games) if (game.moves.length > 0) yield { game, line: lines.firstLine + 1 };
    if (analysis.records.length > 0 && ++rows === DECIDING_ROWS) return;
  }
}

/** Infers from the rows who moves first. Undefined unless the source is a table with moves. */
export function readingOfTable(job: TableJob): TableReading | undefined {
  if (job.container !== TABLE) return undefined;
  const rows = [...decidingRows(job)];
  if (rows.length === 0) return undefined;
  const inUci = rows.filter(({ game }) => isLineInUci(game));
  if (inUci.length === 0) return { firstMove: 'solver', reason: 'no row has a line of moves in UCI' };
  const odd = inUci.find(({ game }) => !hasEvenMoves(game));
  if (odd) return { firstMove: 'solver', reason: `line ${odd.line} has an odd number of moves` };
  return { firstMove: 'opponent', reason: 'the moves are in UCI and even in number, as on Lichess' };
}

const EFFECTS: Record<FirstMove, string> = {
  opponent: "Each board is shown after its row's first move, which is taken for the opponent's",
  solver: "Each board shows its row's FEN, and the first move is taken for the solver's",
};

export const readingInWords = ({ firstMove, reason }: TableReading): string => `${EFFECTS[firstMove]}: ${reason}.`;

/** Warns about rows that break Lichess's pattern, such as one that a teacher has added. */
function misfitsAmong(puzzles: readonly Puzzle[]): ExportMessage[] {
  return puzzles.flatMap(({ game, shown, line }) => {
    if (!game?.moves.length || (shown && hasEvenMoves(game))) return [];
    const message = shown
      ? "This row has an odd number of moves, so its first may not be the opponent's."
      : "This row has no line of moves in UCI, so its first move is taken for the solver's.";
    return { line, message };
  });
}

/** Decides who moves first in a table. If the opponent does, each puzzle is shown after that move. */
export function readTable(
  job: ExportJob,
  puzzles: Puzzle[],
): { puzzles: Puzzle[]; reading?: TableReading; warnings: ExportMessage[] } {
  if (job.container !== TABLE || !puzzles.some(({ game }) => game?.moves.length)) return { puzzles, warnings: [] };
  const reading: TableReading = job.firstMove
    ? { firstMove: job.firstMove, reason: 'that was chosen' }
    : (readingOfTable(job) ?? { firstMove: 'solver', reason: `the first ${DECIDING_ROWS} rows have no moves` });
  if (reading.firstMove === 'solver') return { puzzles, reading, warnings: [] };
  const played = puzzles.map((puzzle) => {
    const { game } = puzzle;
    return game && (job.firstMove || isLineInUci(game)) ? { ...puzzle, shown: continuationOf(game) } : puzzle;
  });
  return { puzzles: played, reading, warnings: job.firstMove ? [] : misfitsAmong(played) };
}
