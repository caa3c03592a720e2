import { readFileSync, writeFileSync } from 'node:fs';
import { ALONE, parseFen } from '../core/fen';
import { countFeatures } from '../core/repair';
import { partOfSample } from './repair/sample';

/** Makes the counts by which repairs are ranked. Usage: npx tsx scripts/count-positions.ts PLAYED.fen */

const OUTPUT = 'core/repair/counts.json';
const CREDIT =
  "Counted from positions of Lichess games in Miguel Ambrona's D3-Chess (miguel-ambrona/D3-Chess, GPL-3.0).";

const [path] = process.argv.slice(2);
if (!path) throw new Error('Name a file with one FEN of a played game on each line.');
const { counted } = partOfSample(readFileSync(path, 'utf8'));
const boards = counted.map((fen) => parseFen(fen, { policy: ALONE }).placement.board);
writeFileSync(
  OUTPUT,
  `${JSON.stringify({ credit: CREDIT, positions: boards.length, phases: countFeatures(boards) })}\n`,
);
console.log(`Counted ${boards.length} positions into ${OUTPUT}.`);
