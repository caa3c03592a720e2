import { readFileSync } from 'node:fs';
import { unmendedPastes } from '../test/support/pastes';
import { seeded } from '../test/support/random-games';
import { repairRates } from '../test/support/slips';
import { partOfSample } from './repair/sample';

/** How often a repair gives back what was meant. Usage: npx tsx scripts/measure-repairs.ts PLAYED.fen [OTHER.fen...] */

const SLIPS = 5000;
const PASTES = 5000;

const [played, ...others] = process.argv.slice(2);
if (!played) throw new Error('Name the file that the counts were made from.');
const { counted, heldBack } = partOfSample(readFileSync(played, 'utf8'));
const samples = [
  ['counted', counted] as const,
  ['held back', heldBack] as const,
  ...others.map((path) => [path, readFileSync(path, 'utf8').trim().split(/\r?\n/)] as const),
];
const ratesOf = (fens: readonly string[]): Record<string, number> => ({
  ...repairRates(fens, SLIPS, seeded(1)),
  pastes: Math.round(1000 * (1 - unmendedPastes(fens, PASTES, seeded(2)).length / PASTES)) / 10,
});
console.table(Object.fromEntries(samples.map(([name, fens]) => [name, ratesOf(fens)])));
