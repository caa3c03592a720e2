import { execFile } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { folderWith } from '../../test/support/folders';
import { PUZZLE_HEADER, games, realPositions, rowsWithClaims } from './inputs';
import { race } from './race';
import { megabytesOf, memoryRow, peakOf, speedRow, type Row } from './results';
import { timed } from './server';

/** `fen check` on large collections: against chessops, and with two threads against one. */

const check = (jobs: number, file: string): string[] => ['dist/cli.js', 'check', `--jobs=${jobs}`, file];

function* againstChessops(folder: string): Generator<Row> {
  const [baseline, positions, pgn] = ['baseline.js', 'positions.fen', 'games.pgn'].map((name) => join(folder, name));
  const entryPoints = ['scripts/bench/baseline.ts'];
  buildSync({ entryPoints, outfile: baseline, bundle: true, platform: 'node', mainFields: ['module', 'main'] });
  const [theirs, one, two] = race([[baseline, positions], check(1, positions), check(2, positions)]);
  yield speedRow('A million positions, every rule, against chessops', two, theirs, 2);
  yield speedRow('The same with `--jobs 1`', one, theirs, 1.2);
  const [theirReplay, ourReplay] = race([[baseline, pgn], check(2, pgn)]);
  yield speedRow('PGN replay, 40,000 games, against chessops', ourReplay, theirReplay, 1.7);
}

/** Two processes that share nothing show the most that this machine's second core can give. */
async function puzzleRow(): Promise<Row> {
  const rows = rowsWithClaims(500_000);
  const folder = folderWith({ 'half.csv': PUZZLE_HEADER + rows, 'all.csv': PUZZLE_HEADER + rows + rows });
  const [half, all] = ['half.csv', 'all.csv'].map((name) => join(folder, name));
  const [one, two] = race([check(1, all), check(2, all)], 0, 1);
  const checkHalf = (): Promise<unknown> => promisify(execFile)(process.execPath, check(1, half));
  const apart = (await timed(() => Promise.all([checkHalf(), checkHalf()]))) / 1000;
  const row = speedRow('A million puzzles with their claims, two threads against one', two, one, 1.7);
  return { ...row, measured: `${row.measured}; two processes on a half each: ${(one / apart).toFixed(2)}` };
}

function* memoryRows(folder: string, positions: string): Generator<Row> {
  const file = join(folder, 'huge.fen');
  for (let copy = 0; copy < 5; copy++) appendFileSync(file, positions);
  const [one, four] = [1, 4].map((jobs) => peakOf('check', `--jobs=${jobs}`, file));
  yield memoryRow('`fen check` memory on 5 million positions, one thread', one);
  const each = megabytesOf(four - one) / 3;
  yield {
    what: 'For each of three further threads',
    measured: `${each.toFixed(0)} MB`,
    target: 'at most 100 MB',
    isMet: each <= 100,
  };
}

/** What the command took before it had threads, in starts of Node. */
const SMALL_FILE_LIMIT = 3.5;

function smallFileRow(folder: string): Row {
  const [empty, small] = ['empty.js', 'small.fen'].map((name) => join(folder, name));
  const [start, ours] = race([[empty], ['dist/cli.js', 'check', small]], 0, 31).map((seconds) => 1000 * seconds);
  return {
    what: 'One small file, against starting Node',
    measured: `${(ours / start).toFixed(2)} times the time (${ours.toFixed(0)} ms against ${start.toFixed(0)} ms)`,
    target: `at most ${SMALL_FILE_LIMIT}`,
    isMet: ours <= SMALL_FILE_LIMIT * start,
  };
}

export async function* speedRows(): AsyncGenerator<Row> {
  const positions = realPositions(1_000_000);
  const folder = folderWith({
    'positions.fen': positions,
    'games.pgn': games(40_000),
    'small.fen': realPositions(20),
    'empty.js': '',
  });
  yield* againstChessops(folder);
  yield await puzzleRow();
  yield* memoryRows(folder, positions);
  yield smallFileRow(folder);
}
