import type { Analysis } from '../document/analyse/analysis';
import { mayPartColumns } from '../fen/declared-words';
import { lineSpans } from '../text/lines';
import { minimalEdits, replace, type Edit } from '../text/spans';

/**
 * Formats a block of a `.fen` file: one space between fields, and none round a line.
 * Only white space changes, and operations and comments keep theirs.
 */
export function formatBlock(text: string, { records }: Analysis): Edit[] {
  const margins = lineSpans(text).flatMap(({ start: lineStart, end }) => {
    const start = text[lineStart] === '\ufeff' ? lineStart + 1 : lineStart;
    const line = text.slice(start, end);
    const indent = line.search(/[^ \t]|$/);
    let length = line.length;
    while (length > indent && ' \t'.includes(line[length - 1])) length--;
    return [
      { start, end: start + indent },
      { start: start + length, end },
    ].filter((span) => span.start < span.end);
  });
  const gaps = records.flatMap(({ fen, located }) => {
    if (!fen.side?.valid) return [];
    return fen.slips.flatMap((slip) => {
      if (slip.kind !== 'spacing' || mayPartColumns(fen, slip.gap)) return [];
      return minimalEdits(slip.gap.text, ' ', located.offset + slip.gap.start);
    });
  });
  return [...margins.map((span) => replace(span, '')), ...gaps];
}
