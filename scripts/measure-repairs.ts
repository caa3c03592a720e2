import { readFileSync } from 'node:fs';
import { seeded } from '../test/support/random-games';
import { repairRates } from '../test/support/slips';
import { partOfSample } from './repair/sample';

/** How often a repair gives back what was meant. Usage: npx tsx scripts/measure-repairs.ts PLAYED.fen [OTHER.fen...] */

const SLIPS = 5000;

const [played, ...others] = process.argv.slice(2);
if (!played) throw new Error('Name the file that the counts were made from.');
const { counted, heldBack } = partOfSample(readFileSync(played, 'utf8'));
const samples = [
  ['counted', counted] as const,
  ['held back', heldBack] as const,
  ...others.map((path) => [path, readFileSync(path, 'utf8').trim().split(/\r?\n/)] as const),
];
console.table(Object.fromEntries(samples.map(([name, fens]) => [name, repairRates(fens, SLIPS, seeded(1))])));
