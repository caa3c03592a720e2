import { readFileSync } from 'node:fs';
import { parsePgn } from 'chessops/pgn';
import { spoiltRates, type Puzzle } from '../test/support/puzzles';
import { seeded } from '../test/support/random-games';

/** How often a puzzle with one wrong piece is flagged and repaired. Usage: npx tsx scripts/measure-mates.ts PUZZLES.pgn... */

const SPOILT = 500;

/** Each game has a FEN tag and a main line that ends in mate. */
const puzzlesIn = (path: string): Puzzle[] =>
  parsePgn(readFileSync(path, 'latin1')).flatMap(({ headers, moves }) => {
    const line = Array.from(moves.mainline(), ({ san }) => san);
    const fen = headers.get('FEN')?.replace(/ 0$/, ' 1');
    return fen && line.at(-1)?.endsWith('#') ? { fen, line, moves: Math.ceil(line.length / 2) } : [];
  });

const paths = process.argv.slice(2);
if (paths.length === 0) throw new Error('Name a PGN file of mate puzzles.');
const rows = paths.flatMap((path) =>
  [true, false].map((isWhole) => [
    `${path}, ${isWhole ? 'whole line' : 'key alone'}`,
    spoiltRates(puzzlesIn(path), SPOILT, seeded(1), isWhole),
  ]),
);
console.table(Object.fromEntries(rows));
