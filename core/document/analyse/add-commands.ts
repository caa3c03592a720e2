import { spanOfRecord, type Context } from '../../fen/record';
import { wordsIn } from '../../pgn/move-list';
import { lastIndexUpTo } from '../../text/binary-search';
import { matchAt, tokenAt, type Span } from '../../text/spans';
import { addLists, addUciStart, gameFrom } from './add-lists';
import type { Analysis } from './analysis';

/** UCI's `position` command within other text, as after the time stamp in an engine's log. */

const COMMAND = /\bposition +(?:(startpos)|fen +)/g;
/** Only whole moves in UCI count, since anything may follow them on the line. */
const MOVES = /( +moves)((?: +[a-h][1-8][a-h][1-8][qrbn]?(?!\w))+)/y;
/** Engines for xiangqi and other games use the same command, with squares that chess lacks. */
const OTHER_BOARD = / +[a-z]\d+[a-z]\d/y;

/** Adds the moves of each `position` command in a span. The span's FENs must already be in the analysis. */
export function addCommands(analysis: Analysis, text: string, span: Span, context: Context): void {
  const part = text.slice(span.start, span.end);
  if (!part.includes(' moves ')) return;
  const { records } = analysis;
  for (const { 0: command, 1: isFromStart, index } of part.matchAll(COMMAND)) {
    const start = span.start + index;
    const after = start + command.length;
    const record = records[lastIndexUpTo(records.length, (at) => records[at].located.offset, after)];
    if (!isFromStart && record?.located.offset !== after) continue;
    const moves = matchAt(MOVES, text, isFromStart ? after : spanOfRecord(record).end);
    if (!moves) continue;
    const list = tokenAt(moves.index + moves[1].length, moves[2]);
    if (matchAt(OTHER_BOARD, text, list.end)) continue;
    if (isFromStart) addUciStart(analysis, text, { start, end: list.end }, context);
    else addLists(analysis, gameFrom(analysis, record), [{ name: 'moves', words: wordsIn(list), isLine: true }]);
  }
}
