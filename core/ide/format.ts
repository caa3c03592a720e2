import { analyseBlock } from '../document/analyse/analyse-block';
import type { Analysis } from '../document/analyse/analysis';
import type { Container } from '../document/split/container';
import type { BlockContext } from '../document/split/context';
import { mayPartColumns } from '../fen/declared-words';
import { layoutOf } from '../pgn/syntax/layout';
import { parseGames } from '../pgn/syntax/parse';
import { lineSpans } from '../text/lines';
import { minimalEdits, replace, wholeOf, type Edit } from '../text/spans';

/** One space between fields, and none round a line. Operations and comments keep their white space. */
function formatFenLines(text: string, { records }: Analysis): Edit[] {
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

export const canBeFormatted = ({ linePolicy, languages }: Container): boolean =>
  linePolicy !== undefined || languages.includes('pgn');

/** The edits that format a block, which change only white space. The container must pass `canBeFormatted`. */
export const formatBlock = (container: Container, text: string, context: BlockContext): Edit[] =>
  container.linePolicy
    ? formatFenLines(text, analyseBlock(container, text, context))
    : parseGames(text, wholeOf(text)).flatMap(layoutOf);
