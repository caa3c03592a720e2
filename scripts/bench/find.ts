import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { fenLines, games } from './inputs';
import { race } from './race';
import { memoryRow, peakOf, speedRow, type Row } from './results';

/** It has no pawn at home, so no game can be given up early. */
const ENDING = '8/5k2/8/2pP4/8/8/5K2/8 w - - 0 40';

export function* findRows(): Generator<Row> {
  const lastGame = `[SetUp "1"]\n[FEN "${ENDING}"]\n\n*\n`;
  const folder = folderWith({
    'lines.fen': `${fenLines(1_000_000)}${ENDING}\n`,
    'games.pgn': games(40_000) + lastGame,
    'line.pgn': (games(36_000) + lastGame).replaceAll('\n', ' '),
  });
  const files = { 'a million lines': 'lines.fen', '40,000 games': 'games.pgn' };
  for (const [what, name] of Object.entries(files)) {
    const file = join(folder, name);
    const [check, find] = race([
      ['dist/cli.js', 'check', file],
      ['dist/cli.js', 'find', ENDING, file],
    ]);
    yield speedRow(`\`fen find\` in ${what}, against \`fen check\``, find, check, 1);
  }
  yield memoryRow('`fen find` memory on all of those, and 20 MB of PGN in one line', peakOf('find', ENDING, folder));
}
