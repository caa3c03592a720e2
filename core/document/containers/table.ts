import type { Located } from '../../fen/located';
import { hasOperations } from '../../fen/operations';
import type { Policy } from '../../fen/policy';
import type { Context, FenRecord } from '../../fen/record';
import { UCI, readMove } from '../../pgn/moves';
import { tokenAt, tokenOf, wholeOf, type Span, type Token } from '../../text/spans';
import { addListed } from '../analyse/add-beside';
import { gameFrom } from '../analyse/add-lists';
import { addRecord } from '../analyse/add-record';
import { emptyAnalysis, type Analysis } from '../analyse/analysis';
import { SEPARATORS, readRow, rowEnd } from '../find/cells';
import { findFens } from '../find/in-prose';
import { listNamed, namesOutcome, plainName, type ListName } from '../find/list-names';
import { mayHoldFen } from '../find/placements';
import type { Container } from '../split/container';
import type { BlockContext, Inherited } from '../split/context';
import { lineBlockEnd, mayHoldDirective, readDirectives, type Directive } from '../split/directives';

/** CSV and TSV. Each cell of a column named FEN must be a FEN; the other columns are only searched for FENs. */

const CELL: Policy = { isDeclared: true, fields: 'four', hasTail: true, allowsBars: false, isCell: true };

/** The layout of a table, as the nearest header row above gives it. Columns are given by their indexes. */
interface Columns {
  key: string;
  separator: string;
  count: number;
  fens: number[];
  lists: { name: ListName; index: number }[];
  variant: number;
}

/** "FEN", "Start FEN" or "fen_before", but not "fen_id". */
const FEN_COLUMN =
  /^(?:start(?:ing)?|initial|final|end|puzzle|position|board)?(?:fen|epd)(?:before|after|start|string|position)?$/;
/** What programs write for a missing value. */
const NO_VALUE = /^(?:|-|#?n\/?a|nan|null|none|\\N)$/i;
const NO_CELL = tokenAt(0, '');
const START_WORD = /^start(?:pos)?$/i;
/** A line longer than this is taken neither for a header nor for a sign that the file is a table. */
const LONGEST_TELLING_LINE = 10_000;
/** `leadingFens` runs after every edit, so it stops after this many lines even if it has found no header. */
const LEADING_LINES = 200;

/**
 * Returns the columns that hold moves. A solution or a best move counts only if there is one FEN column, and that is
 * not an outcome such as `fen_after`. Otherwise we cannot tell which position it starts from.
 */
function listsAmong(names: readonly string[], fens: readonly number[]): Columns['lists'] {
  const hasOneStart = fens.length === 1 && !namesOutcome(names[fens[0]]);
  return names.flatMap((plain, index) => {
    const name = listNamed(plain);
    return name && (hasOneStart || name === 'Moves') ? { name, index } : [];
  });
}

export function headerIn(line: string): Columns | undefined {
  if (line.length > LONGEST_TELLING_LINE || !/fen|epd/i.test(line) || mayHoldDirective(line) || mayHoldFen(line))
    return undefined;
  const readings = [...SEPARATORS].flatMap((separator) => {
    const names = readRow(line, 0, separator).cells.map(({ start, end }) => plainName(line.slice(start, end)));
    const fens = names.flatMap((name, index) => (FEN_COLUMN.test(name) ? index : []));
    const columns = {
      separator,
      count: names.length,
      fens,
      lists: listsAmong(names, fens),
      variant: names.indexOf('variant'),
    };
    return fens.length > 0 ? { ...columns, key: JSON.stringify(columns) } : [];
  });
  return readings.sort((a, b) => b.count - a.count).at(0);
}

const columnsOf = ({ state }: Inherited): Columns | undefined => state as Columns | undefined;

/** Whether a row has a word such as "startpos" in place of its FEN. */
export function namesStartPosition(row: string, inherited: Inherited): boolean {
  const columns = columnsOf(inherited);
  const cell = columns && readRow(row, 0, columns.separator).cells.at(columns.fens[0]);
  return cell !== undefined && START_WORD.test(tokenOf(row, cell).text);
}

function stateAfter(text: string, inherited: Inherited): Inherited['state'] {
  return headerIn(text) ?? inherited.state;
}

function blockEnd(lines: readonly string[], from: number, inherited: Inherited): number {
  const separator = columnsOf(inherited)?.separator;
  const lastLine = lineBlockEnd(lines, from) - 1;
  return separator ? rowEnd(lines, lastLine, separator) : lastLine + 1;
}

const holdsOnlyUci = (cell: string): boolean => cell.split(/ +/).every((word) => UCI.test(word));

/** The next cell, if the FEN begins its own cell and the next holds only UCI moves, as in Lichess's puzzles. */
function movesAfter(text: string, cells: readonly Span[], index: number, fen: Located): Token | undefined {
  const next = cells[index + 1] && tokenOf(text, cells[index + 1]);
  return next && fen.offset === cells[index].start && holdsOnlyUci(next.text) ? next : undefined;
}

/** Whether a line shows by itself that it is a row: it has a FEN, and then UCI moves. */
export function isRowWithMoves(line: string): boolean {
  if (line.length > LONGEST_TELLING_LINE || !mayHoldFen(line)) return false;
  const { cells } = readRow(line, 0, SEPARATORS);
  return cells.some((cell, index) => findFens(line, cell).some((fen) => movesAfter(line, cells, index, fen)));
}

/**
 * Adds the moves of a row in a table without a header. The cell might hold something else, so it is checked only if its
 * first move is legal, or if it has several moves and the row has a Lichess link.
 */
function addUnnamedMoves(analysis: Analysis, record: FenRecord, cell: Token, isFromLichess: boolean): void {
  const [first, ...others] = cell.text.split(/ +/);
  const { isReplayed, initial } = gameFrom(analysis, record);
  if ((isFromLichess && others.length > 0) || (isReplayed && readMove(initial, first)))
    addListed(analysis, record, [{ name: 'Moves', value: cell }], () => []);
}

function addRow(
  analysis: Analysis,
  text: string,
  cells: readonly Span[],
  columns: Columns | undefined,
  context: Context,
): void {
  const cellAt = (index = -1): Token | undefined => cells[index] && tokenOf(text, cells[index]);
  const named = cellAt(columns?.variant);
  const variantSpan = named?.text && !NO_VALUE.test(named.text) ? named : undefined;
  cells.forEach((span, index) => {
    const cell = columns?.fens.includes(index) ? tokenOf(text, span) : undefined;
    // A row with too few cells may be a total or a note, so its cell need not be a FEN unless it has a slash.
    const isDeclared = cell && (cells.length >= (columns?.count ?? 0) || cell.text.includes('/'));
    if (!isDeclared) {
      for (const located of findFens(text, span)) {
        const record = addRecord(analysis, located, context);
        const moves = columns ? undefined : movesAfter(text, cells, index, located);
        if (record && moves) addUnnamedMoves(analysis, record, moves, text.includes('lichess.org/', moves.end));
      }
      return;
    }
    if (NO_VALUE.test(cell.text) || START_WORD.test(cell.text)) return;
    const record = addRecord(
      analysis,
      { text: cell.text, offset: cell.start, policy: CELL, variant: variantSpan?.text, variantSpan },
      context,
    );
    if (!record || index !== columns?.fens[0] || columns.lists.length === 0 || hasOperations(record.fen)) return;
    const listed = columns.lists.map(({ name, index: column }) => ({ name, value: cellAt(column) ?? NO_CELL }));
    addListed(analysis, record, listed, () => cells.map((other) => tokenOf(text, other)));
  });
}

function analyse(text: string, context: BlockContext): Analysis {
  const analysis = emptyAnalysis();
  const columns = columnsOf(context.inherited);
  if (headerIn(text)) return analysis;
  for (let at = 0; at < text.length;) {
    const { cells, end } = readRow(text, at, columns?.separator ?? SEPARATORS);
    const isComment = text[at] === '#' && cells.length === 1;
    if (!isComment) addRow(analysis, text, cells, columns, context);
    at = end;
  }
  return analysis;
}

/** Yields the FENs of the first FEN column. A table with a variant column yields none, since each row names its own. */
function* leadingFens(lines: Iterable<string>): Generator<Located> {
  let columns: Columns | undefined;
  let linesRead = 0;
  for (const line of lines) {
    columns = headerIn(line) ?? columns;
    if (++linesRead > LEADING_LINES || (columns && columns.variant >= 0)) return;
    const cell = columns && readRow(line, 0, columns.separator).cells.at(columns.fens[0]);
    const text = cell && line.slice(cell.start, cell.end);
    if (text && mayHoldFen(text)) yield { text, offset: 0, policy: CELL };
  }
}

/** A directive silences the whole row below it, to the end of the block, since a quoted cell may have several lines. */
const directives = (text: string): Directive[] =>
  readDirectives(text, wholeOf(text), /#[ \t]*$/).map((directive) => ({
    ...directive,
    target: directive.target && { start: directive.target.start, end: text.length },
  }));

export const TABLE: Container = {
  languages: ['csv', 'tsv'],
  extensions: ['csv', 'tsv'],
  blockEnd,
  stateAfter,
  analyse,
  directives,
  isCostly: mayHoldFen,
  isRow: () => true,
  leadingFens,
  rewritable: () => (record) => record.located.policy.isDeclared,
  isCheckedOnRequest: true,
};
