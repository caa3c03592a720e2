import type { Identity } from '../../chess/identity';
import { ALL_OFF } from '../../rules/levels';
import type { BlockLines, Extent } from '../../text/line-index';
import type { TextSource } from '../../text/text-source';
import { walk, type BlockWithLines } from '../driver/driver';
import type { Container } from '../split/container';
import type { VariantAndNotation } from '../split/directives';
import { occurrencesIn, type Occurrence } from './occurrences';

export type OccurrenceWithRange = Pick<Occurrence, 'label' | 'title' | 'next'> & { range: Extent };

const withRange = (lines: BlockLines, { label, title, next, ...span }: Occurrence): OccurrenceWithRange => ({
  label,
  title,
  next,
  range: lines.toRange(span),
});

export const occurrencesOn = (
  { analysis, lines }: Pick<BlockWithLines, 'analysis' | 'lines'>,
  sought: Identity,
): OccurrenceWithRange[] => occurrencesIn(analysis, sought).map((occurrence) => withRange(lines, occurrence));

/** A position's occurrences in each block of a text of any size. */
export function* findInText(
  source: TextSource,
  container: Container,
  named: VariantAndNotation,
  sought: Identity,
): Generator<OccurrenceWithRange[]> {
  for (const block of walk(source, container, { ...named, rules: [ALL_OFF] }).blocks)
    yield occurrencesOn(block, sought);
}
