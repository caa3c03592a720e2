import type { OccurrenceWithRange } from '../../core/document';
import type { Branch } from '../../protocol/server';

/** A link to where a position occurs, such as "2. Nf3 in line 12". */
export const lineLink = ({ range: { start } }: OccurrenceWithRange, name: string | undefined): Branch => ({
  label: `${name} in line ${start.line + 1}`,
  target: start,
});
