import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { growthRow } from './command-line';
import { race } from './race';
import type { Row } from './results';

/** They have no FEN tag, so the limit on a sheet's positions does not end the export early. */
const faultyGames = (count: number): string => '[Event "?"]\n\n1. e4 e5 2. Ke3 *\n\n'.repeat(count);

export function* worksheetRows(): Generator<Row> {
  const folder = folderWith({ 'few.pgn': faultyGames(10_000), 'many.pgn': faultyGames(100_000) });
  const commands = ['few.pgn', 'many.pgn'].map((name) => [
    'dist/cli.js',
    'export',
    join(folder, name),
    '--to=worksheet',
  ]);
  const [few, many] = race(commands, 1);
  yield growthRow('faulty games for a worksheet', few, many);
}
