import { ALL_OFF } from '../../rules/levels';
import { BlockLines, type Extent } from '../../text/line-index';
import { splitLines } from '../../text/lines';
import type { TextSource } from '../../text/text-source';
import type { Analysis } from '../analyse/analysis';
import type { Container } from '../split/container';
import type { Named } from '../split/context';
import { walk } from '../whole-file/walk';
import type { Identity } from './identity';
import { occurrencesIn, type Occurrence } from './occurrences';

export type PlacedOccurrence = Pick<Occurrence, 'label' | 'title' | 'next'> & { range: Extent };

export const placedOn = (lines: BlockLines, { label, title, next, ...span }: Occurrence): PlacedOccurrence => ({
  label,
  title,
  next,
  range: lines.toRange(span),
});

/** A position's occurrences in a text of any size, in their order. It yields often, also when it has found nothing. */
export function* findInText(
  source: TextSource,
  container: Container,
  { variant, notation }: Named,
  sought: Identity,
): Generator<PlacedOccurrence[]> {
  const inBlock: Occurrence[] = [];
  function takeFrom(analysis: Analysis): void {
    for (const occurrence of occurrencesIn(analysis, sought)) inBlock.push(occurrence);
  }
  function afterGame(analysis: Analysis): void {
    takeFrom(analysis);
    analysis.games.length = analysis.records.length = analysis.problems.length = 0;
  }
  const options = { rules: [ALL_OFF], variant, notation };
  const { batches, analyse } = walk(source, container, options, { wantsOnlyPositions: true, afterGame });
  for (const blocks of batches) {
    const found: PlacedOccurrence[] = [];
    for (const block of blocks) {
      takeFrom(analyse(block));
      if (inBlock.length === 0) continue;
      const lines = new BlockLines(splitLines(block.text), block.line);
      for (const occurrence of inBlock.splice(0)) found.push(placedOn(lines, occurrence));
    }
    yield found;
  }
}
