import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { name, version } from '../../package.json';
import { folderWith } from '../../test/support/folders';
import { games, positions } from './inputs';
import { race } from './race';
import type { Row } from './results';

/** `fen check` against a loop over chessops, its memory, the commands for one position, and the size of the package. */

const ROUNDS = 5;
const MOST_MEGABYTES = 200;

const check = (jobs: number, file: string): string[] => ['dist/cli.js', 'check', `--jobs=${jobs}`, file];

const speedRow = (what: string, ours: number, theirs: number, least: number): Row => ({
  what: `${what}, at least ${least} times as fast as chessops`,
  measured: `${(theirs / ours).toFixed(2)} (${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms)`,
  isMet: theirs / ours >= least,
});

/** The peak resident memory of a check with one thread. Its heap is capped, or V8 would let garbage pile up. */
function memoryRow(what: string, file: string): Row {
  const code = `process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
  const { stderr } = spawnSync(process.execPath, [
    '--max-old-space-size=128',
    '--import',
    `data:text/javascript,${code}`,
    ...check(1, file),
  ]);
  const megabytes = (Number(stderr) * 1024) / 1e6;
  return { what: `Memory for ${what}`, measured: `${megabytes.toFixed(0)} MB`, isMet: megabytes < MOST_MEGABYTES };
}

function* onePositionRows(small: string): Generator<Row> {
  const fen = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
  const commands = [['check', small], ...['explain', 'svg', 'solve'].map((command) => [command, fen])];
  const [start, ...times] = race([['--eval', ''], ...commands.map((args) => ['dist/cli.js', ...args])], 4 * ROUNDS);
  for (const [index, [command]] of commands.entries()) {
    const measured = `${times[index].toFixed(0)} ms, where Node alone takes ${start.toFixed(0)} ms`;
    yield { what: `fen ${command} on one position`, measured, isMet: times[index] <= 5 * start };
  }
}

export function* comparisonRows(): Generator<Row> {
  const pgn = games(40_000);
  const files = {
    'a.fen': positions(1_000_000),
    'a.pgn': pgn,
    'line.pgn': pgn.replaceAll('\n', ' '),
    'one.fen': positions(1),
  };
  const folder = folderWith(files);
  const [fens, database, oneLine, small, baseline] = [...Object.keys(files), 'baseline.js'].map((file) =>
    join(folder, file),
  );
  const entryPoints = ['scripts/bench/baseline.ts'];
  buildSync({ entryPoints, outfile: baseline, bundle: true, platform: 'node', mainFields: ['module', 'main'] });
  const [theirs, one, two] = race([[baseline, fens], check(1, fens), check(2, fens)], ROUNDS);
  yield speedRow('A million positions, every rule', two, theirs, 2);
  yield speedRow('The same with one thread', one, theirs, 1.2);
  const [theirReplay, ourReplay] = race([[baseline, database], check(2, database)], ROUNDS);
  yield speedRow('40,000 games', ourReplay, theirReplay, 2);
  yield memoryRow('a million positions', fens);
  yield memoryRow('40,000 games on one line', oneLine);
  yield* onePositionRows(small);
  const { size } = statSync(`${name}-${version}.vsix`);
  yield { what: 'The .vsix, under 1 MB', measured: `${Math.round(size / 1000)} KB`, isMet: size < 1_000_000 };
}
