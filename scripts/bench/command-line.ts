import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { folderWith } from '../../test/support/folders';
import { fenLines, games, markdown } from './inputs';
import { race } from './race';
import { memoryRow, peakOfCheck, type Row } from './results';

const CHECK = ['dist/cli.js', 'check'];

export function speedRow(what: string, ours: number, theirs: number, least: number): Row {
  const measured = `${(theirs / ours).toFixed(2)} times as fast (${ours.toFixed(2)} s against ${theirs.toFixed(2)} s)`;
  return { what, measured, target: `at least ${least}`, isMet: theirs / ours >= least };
}

export const growthRow = (what: string, small: number, large: number): Row => ({
  what: `Ten times the ${what}`,
  measured: `${(large / small).toFixed(1)} times the time`,
  target: 'at most 12',
  isMet: large / small <= 12,
});

export function* commandLineRows(): Generator<Row> {
  const folder = folderWith({
    'small.fen': fenLines(50_000),
    'large.fen': fenLines(500_000),
    'small.pgn': games(1000),
    'large.pgn': games(10_000),
    'small.md': markdown(2500),
    'large.md': markdown(25_000),
  });
  const path = (name: string): string => join(folder, name);
  const check = (name: string, ...flags: string[]): string[] => [...CHECK, ...flags, path(name)];
  const baseline = path('baseline.js');
  buildSync({
    entryPoints: ['scripts/bench/baseline.ts'],
    outfile: baseline,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });

  const [loop, plain, full, fewLines] = race([
    [baseline, path('large.fen')],
    check('large.fen', '--rule=unreachable=off'),
    check('large.fen'),
    check('small.fen'),
  ]);
  yield speedRow('`fen check` without `unreachable`, 500,000 lines, against chessops', plain, loop, 1);
  yield speedRow('The same with every rule', full, loop, 1);
  const [theirs, ours, fewGames] = race([[baseline, path('large.pgn')], check('large.pgn'), check('small.pgn')]);
  yield speedRow('PGN replay, 10,000 games, against chessops', ours, theirs, 0.7);
  const [short, long] = race([check('small.md'), check('large.md')]);
  yield growthRow('FEN lines', fewLines, full);
  yield growthRow('games', fewGames, ours);
  yield growthRow('Markdown', short, long);

  const part = readFileSync(path('large.fen'));
  for (let copy = 0; copy < 10; copy++) appendFileSync(path('huge.fen'), part);
  yield memoryRow('`fen check` memory on 5 million lines', peakOfCheck(path('huge.fen')));
}
