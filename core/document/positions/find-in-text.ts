import { ALL_OFF } from '../../rules/levels';
import type { BlockLines, Extent } from '../../text/line-index';
import type { TextSource } from '../../text/text-source';
import type { Analysis } from '../analyse/analysis';
import type { Container } from '../split/container';
import type { Named } from '../split/context';
import { PartReader, linesOfBlock, overviewOf, partsOf, type Overview, type Part } from '../whole-file/parts';
import type { Identity } from './identity';
import { occurrencesIn, type Occurrence } from './occurrences';

export type PlacedOccurrence = Pick<Occurrence, 'label' | 'title' | 'next'> & { range: Extent };

export const placedOn = (lines: BlockLines, { label, title, next, ...span }: Occurrence): PlacedOccurrence => ({
  label,
  title,
  next,
  range: lines.toRange(span),
});

export const overviewForFinding = (source: TextSource, container: Container, { variant, notation }: Named): Overview =>
  overviewOf(source, container, { rules: [ALL_OFF], variant, notation }, { wantsOnlyPositions: true });

/** Gives a position's occurrences in the parts of one file, which it takes as a `PartReader` does. */
export function finderOf(
  container: Container,
  { context }: Overview,
  sought: Identity,
): (part: Part) => PlacedOccurrence[] {
  const inBlock: Occurrence[] = [];
  function takeFrom(analysis: Analysis): void {
    for (const occurrence of occurrencesIn(analysis, sought)) inBlock.push(occurrence);
  }
  function afterGame(analysis: Analysis): void {
    takeFrom(analysis);
    analysis.games.length = analysis.records.length = analysis.problems.length = 0;
  }
  const reader = new PartReader(container, { ...context, afterGame });
  return (part) =>
    part.inheritances.flatMap((_, index) => {
      takeFrom(reader.analyse(reader.blockAt(part, index)));
      if (inBlock.length === 0) return [];
      const lines = linesOfBlock(part, index);
      return inBlock.splice(0).map((occurrence) => placedOn(lines, occurrence));
    });
}

/** A position's occurrences in a text of any size, in their order. It yields often, also when it has found nothing. */
export function* findInText(
  source: TextSource,
  container: Container,
  named: Named,
  sought: Identity,
): Generator<PlacedOccurrence[]> {
  const findIn = finderOf(container, overviewForFinding(source, container, named), sought);
  for (const part of partsOf(source.lines(), container)) yield findIn(part);
}
