import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { asPgn, puzzles } from '../../test/support/puzzles';
import { seeded } from '../../test/support/random-games';
import { TestServer } from '../../test/support/server';
import { race } from './race';
import { quantile, type Row } from './results';
import { firstCheck, keystrokes, pointNear } from './server';

const COUNT = 5000;

/** The games of the file that FEN_PUZZLES names, or else mates in three from random play. */
function gamesOfPuzzles(): string[] {
  const path = process.env.FEN_PUZZLES;
  if (path)
    return readFileSync(path, 'latin1')
      .replace(/ 0"\]/g, ' 1"]')
      .split(/(?=\[Event )/);
  return puzzles(seeded(25), 50, 3).map((puzzle) => `${asPgn(puzzle, puzzle.line)}\n`);
}

export async function* puzzleRows(): AsyncGenerator<Row> {
  const games = gamesOfPuzzles();
  const text = Array.from({ length: COUNT }, (_, index) => games[index % games.length]).join('');
  const file = join(folderWith({ 'puzzles.pgn': text }), 'puzzles.pgn');
  const [seconds] = race([['dist/cli.js', 'check', '--jobs=1', file]]);
  const each = (1000 * seconds) / COUNT;
  yield {
    what: '`fen check`, for each of 5,000 mates in three',
    measured: `${each.toFixed(2)} ms`,
    target: 'at most 2 ms',
    isMet: each <= 2,
  };

  const server = await TestServer.start();
  const document = server.open('file:///puzzles.pgn', text);
  await firstCheck(server, document);
  const time = quantile(await keystrokes(document, pointNear(text, 0.5, /^\[Event "/), 200, false), 0.95);
  server.stop();
  yield {
    what: 'Keystroke to diagnostics, p95, those 5,000 puzzles',
    measured: `${time.toFixed(1)} ms`,
    target: 'within 50 ms',
    isMet: time <= 50,
  };
}
