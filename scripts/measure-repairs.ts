import { readFileSync } from 'node:fs';
import { flaggedPastes } from '../test/support/pastes';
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
function ratesOf(fens: readonly string[]): Record<string, number> {
  const pastes = flaggedPastes(fens, PASTES, seeded(2));
  const shareAmong = (fixes: number): number =>
    Math.round((1000 * pastes.filter(({ place }) => place >= 0 && place < fixes).length) / PASTES) / 10;
  return { ...repairRates(fens, SLIPS, seeded(1)), pasteFirst: shareAmong(1), pasteAmongTwo: shareAmong(2) };
}

console.table(Object.fromEntries(samples.map(([name, fens]) => [name, ratesOf(fens)])));
