import type { FenRecord } from '../../fen/record';
import { lastIndexUpTo } from '../../text/binary-search';
import { lineAround } from '../../text/lines';
import { matchAt, tokenAt, tokenOf, type Span, type Token } from '../../text/spans';
import { listNamed, plainName } from '../find/list-names';
import { addNamedCells } from './add-beside';
import type { Analysis } from './analysis';

/** The moves beside FENs in Markdown's tables. */

/** The line of dashes under a header, with the line end before it. */
const UNDER_HEADER = /(?:\r\n?|\n)(?=[ \t>:-]*\|)(?=[ \t>:|]*-)[ \t>:|-]+(?![^\r\n])/g;
const NEXT_ROW = /(?:^|\r\n?|\n)([^\r\n|]*\|.*)/y;
const MARGIN = /^\ufeff?[ \t>]*\|?/;
const MARKUP = /[*_`\\]|<\/?\w+ ?\/?>|&nbsp;/g;

/** Returns the cells of a row. Their markup is replaced by spaces, so that offsets stay the same. */
function cellsOf({ start, text }: Token): Token[] {
  const margin = MARGIN.exec(text)?.[0].length ?? 0;
  let at = start + margin;
  return text
    .slice(margin)
    .split(/(?<!\\)\|/)
    .map((written) => {
      const blanked = written.replace(MARKUP, (markup) => ' '.repeat(markup.length));
      const cell = tokenAt(at, blanked);
      at = cell.end + 1;
      return cell;
    });
}

function recordsIn({ records }: Analysis, { start, end }: Span): FenRecord[] {
  const firstFrom = (offset: number): number =>
    lastIndexUpTo(records.length, (index) => records[index].located.offset, offset - 1) + 1;
  return records.slice(firstFrom(start), firstFrom(end));
}

const namesIn = (header: Token): string[] => cellsOf(header).map((cell) => plainName(cell.text));

/** The names of the columns, if a span holds the header of a table. */
export function columnNamesIn(text: string, span: Span): string[] | undefined {
  const dashes = matchAt(UNDER_HEADER, text, span.start);
  return dashes ? namesIn(tokenOf(text, lineAround(text, dashes.index))) : undefined;
}

/** Adds the rows from `first` on, and returns where the last one ends. */
function addRows(analysis: Analysis, text: string, first: number, names: readonly string[]): number {
  let end = first;
  for (let row; (row = matchAt(NEXT_ROW, text, end));) {
    end += row[0].length;
    const cells = names.some(listNamed) ? cellsOf(tokenAt(end - row[1].length, row[1])) : [];
    addNamedCells(
      analysis,
      cells.map((value, column) => ({ name: names[column] ?? '', value, records: recordsIn(analysis, value) })),
    );
  }
  return end;
}

/**
 * Adds the moves in the tables of a span, whose FENs must already be in the analysis. If the span begins in the middle
 * of a table, `openNames` has the names of that table's columns.
 */
export function addTableMoves(analysis: Analysis, whole: string, span: Span, openNames: string[] | undefined): void {
  if ((analysis.records.at(-1)?.located.offset ?? -1) < span.start || !whole.includes('|', span.start)) return;
  const text = whole.slice(0, span.end);
  const known = analysis.games.length;
  let at = openNames ? addRows(analysis, text, 0, openNames) : span.start;
  for (let dashes; (dashes = matchAt(UNDER_HEADER, text, at));) {
    const names = namesIn(tokenOf(text, lineAround(text, dashes.index)));
    at = addRows(analysis, text, dashes.index + dashes[0].length, names);
  }
  // The preview and the exports show these as they do other moves outside fences.
  for (const game of analysis.games.slice(known)) {
    game.isInProse = true;
    game.continues = { diagram: game.startRecord };
    game.text = whole;
  }
}
