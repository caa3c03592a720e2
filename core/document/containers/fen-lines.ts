import { findFens } from '../find/in-prose';
import { locateLine } from '../find/on-a-line';
import { isUnmistakable960 } from '../../fen/record';
import { isBlankLine, lineSpans } from '../../text/spans';
import { addRecord, emptyAnalysis } from '../block-analysis';
import type { Container } from '../container';
import { mayHoldDirective, readDirectives } from '../directives';

/** The containers in which every line stands alone: `.fen` and `.epd` files, and source code. */

export const LINE_COMMENT = /(?:[#;%]|\/\/)[#;% \t]*$/;
const ANY_COMMENT = /(?:\/\/|\/\*|[#;*%']|--)[/*#;! \t]*$/;

/** A line that silences the next one shares its block. */
function lineEnd(lines: readonly string[], from: number): number {
  let last = from;
  const isLeading = (line: string): boolean => line.includes('fen-ignore-next-line');
  if (!isLeading(lines[from])) return from + 1;
  while (
    last < lines.length &&
    (isLeading(lines[last]) || isBlankLine(lines[last]) || lines[last].includes('fen-variant'))
  )
    last++;
  return Math.min(last + 1, lines.length);
}

function fenLines(form: 'fen' | 'epd'): Container {
  return {
    blockEnd: lineEnd,
    nearbyStart: (_, line) => line,
    analyse(text, context) {
      const analysis = emptyAnalysis();
      // Only a directive makes a block of several lines.
      for (const line of mayHoldDirective(text) ? lineSpans(text) : [{ start: 0, end: text.length }]) {
        const located = locateLine(text, line, form);
        if (located) addRecord(analysis, located, context);
      }
      return analysis;
    },
    directives: (text) => readDirectives(text, { start: 0, end: text.length }, LINE_COMMENT),
    rewritable: () => () => true,
    comment: (directive) => `# ${directive}`,
  };
}

export const FEN_LINES = fenLines('fen');
export const EPD_LINES = fenLines('epd');

export const SOURCE_CODE: Container = {
  blockEnd: lineEnd,
  analyse(text, context) {
    const analysis = emptyAnalysis();
    for (const located of findFens(text, { start: 0, end: text.length })) addRecord(analysis, located, context);
    return analysis;
  },
  directives: (text) => readDirectives(text, { start: 0, end: text.length }, ANY_COMMENT),
};

/** How many of a file's records can show that it holds Chess960. */
export const CHESS960_SAMPLE = 100;

/** Counts the records among `lines`, up to `wanted`, and says whether one of them can only be Chess960. */
export function sampleChess960(
  lines: readonly string[],
  wanted = CHESS960_SAMPLE,
): { found: boolean; records: number } {
  let records = 0;
  for (const line of lines) {
    const located = locateLine(line, { start: 0, end: line.length }, 'epd');
    if (located && isUnmistakable960(located)) return { found: true, records };
    if (located && ++records === wanted) break;
  }
  return { found: false, records };
}
