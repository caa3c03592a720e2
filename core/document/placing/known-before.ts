import type { Analysis } from '../analyse/analysis';
import type { BlockContext } from '../split/context';
import type { Known } from './known';
import { Recollection } from './recollection';

function offsetOf(entry: Known): number {
  if (entry.kind === 'fen') return entry.record.located.offset;
  return entry.kind === 'line' ? entry.game.start : Infinity;
}

/** What moves would continue from, if they were written at an offset of an analysed block. */
export function knownBefore(analysis: Analysis, { story }: BlockContext, offset: number): Recollection {
  const known = analysis.known.slice(0, analysis.known.findLastIndex((entry) => offsetOf(entry) < offset) + 1);
  return new Recollection({ ...analysis, known }, story);
}
