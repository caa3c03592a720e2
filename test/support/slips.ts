import { isGrave } from '../../core/rules';
import { applyEdits } from '../../core/text';
import { problemsIn } from './marked';
import { pick, type Random } from './random-games';

/** One key dropped, doubled, shifted, swapped with the next, or off by one. The text may come out unchanged. */
export function withSlip(fen: string, random: Random): string {
  const at = 1 + Math.floor(random() * (fen.length - 2));
  const [before, key, after] = [fen.slice(0, at), fen[at], fen.slice(at + 1)];
  const shifted = key === key.toLowerCase() ? key.toUpperCase() : key.toLowerCase();
  const step = key === '1' || (key !== '8' && random() < 0.5) ? 1 : -1;
  const miscounted = /[1-8]/.test(key) ? String(Number(key) + step) : key;
  return (
    before +
    pick(random, [after, key + key + after, shifted + after, after[0] + key + after.slice(1), miscounted + after])
  );
}

/** Of `count` slips that get an error or a warning, the shares in per cent that are mended or named rightly. */
export function repairRates(fens: readonly string[], count: number, random: Random) {
  const tally = { first: 0, amongThree: 0, single: 0, named: 0, namedRightly: 0 };
  for (let flagged = 0; flagged < count;) {
    const fen = pick(random, fens);
    const typed = withSlip(fen, random);
    const grave = problemsIn('fen', typed).filter(({ level }) => isGrave(level));
    if (grave.length === 0) continue;
    const place = grave[0].fixes().findIndex(({ edits }) => applyEdits(typed, edits) === fen);
    const isNamed = grave[0].message.includes('Probably');
    flagged++;
    tally.first += Number(place === 0);
    tally.amongThree += Number(place >= 0 && place < 3);
    tally.single += Number(grave.length === 1);
    tally.named += Number(isNamed);
    tally.namedRightly += Number(isNamed && place === 0);
  }
  const share = (part: number, whole = count) => Math.round((1000 * part) / whole) / 10;
  const { first, amongThree, single, named, namedRightly } = tally;
  return {
    first: share(first),
    amongThree: share(amongThree),
    single: share(single),
    named: share(named),
    namedRightly: share(namedRightly, named),
  };
}
