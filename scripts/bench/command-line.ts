import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { fenLines, games, markdown } from './inputs';
import { race } from './race';
import type { Row } from './results';

const CHECK = ['dist/cli.js', 'check', '--jobs=1'];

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
  const check = (name: string): string[] => [...CHECK, path(name)];
  const [manyLines, fewLines] = race([check('large.fen'), check('small.fen')]);
  const [manyGames, fewGames] = race([check('large.pgn'), check('small.pgn')]);
  const [short, long] = race([check('small.md'), check('large.md')]);
  yield growthRow('FEN lines', fewLines, manyLines);
  yield growthRow('games', fewGames, manyGames);
  yield growthRow('Markdown', short, long);
}
