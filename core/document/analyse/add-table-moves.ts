import type { FenRecord } from '../../fen/record';
import { lastIndexUpTo } from '../../text/binary-search';
import { lineAround } from '../../text/lines';
import { tokenAt, tokenOf, type Span, type Token } from '../../text/spans';
import { listNamed, plainName } from '../find/list-names';
import { addFields } from './add-beside';
import type { Analysis } from './analysis';

/** The moves beside FENs in Markdown's tables. */

/** The line of dashes under a header, with the line end before it. */
const UNDER_HEADER = /(?:\r\n?|\n)(?=[ \t>:-]*\|)(?=[ \t>:|]*-)[ \t>:|-]+(?![^\r\n])/g;
const NEXT_ROW = /(?:\r\n?|\n)([^\r\n|]*\|.*)/y;
const MARGIN = /^\ufeff?[ \t>]*\|?/;
const MARKUP = /[*_`\\]|<\/?\w+ ?\/?>|&nbsp;/g;

/** With their markup blanked, so that offsets stay. */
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

/** The span's FENs must have been added to the analysis. */
export function addTableMoves(analysis: Analysis, text: string, span: Span): void {
  if ((analysis.records.at(-1)?.located.offset ?? -1) < span.start) return;
  const part = text.slice(span.start, span.end);
  const known = analysis.games.length;
  let tableEnd = 0;
  for (const { 0: dashes, index } of part.includes('|') ? part.matchAll(UNDER_HEADER) : []) {
    if (index < tableEnd) continue;
    const names = cellsOf(tokenOf(part, lineAround(part, index))).map((cell) => plainName(cell.text));
    if (!names.some(listNamed)) continue;
    NEXT_ROW.lastIndex = index + dashes.length;
    for (let row; (row = NEXT_ROW.exec(part));) {
      tableEnd = NEXT_ROW.lastIndex;
      const cells = cellsOf(tokenAt(span.start + tableEnd - row[1].length, row[1]));
      addFields(
        analysis,
        cells.map((value, column) => ({ name: names[column] ?? '', value, records: recordsIn(analysis, value) })),
      );
    }
  }
  // The preview and the exports show these as they do other moves outside fences.
  for (const game of analysis.games.slice(known)) {
    game.isInProse = true;
    game.continues = { diagram: game.startRecord };
    game.text = text;
  }
}
