import { STANDARD_START, usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import { toBlockSpan } from '../../fen/located';
import { describesPosition, takesOneMove } from '../../fen/opcodes';
import { readOperations, type Operation } from '../../fen/operations';
import { fillRanks } from '../../fen/placement';
import { positionOf } from '../../fen/position';
import { spanOfRecord, type Context, type FenRecord } from '../../fen/record';
import type { Fen } from '../../fen/types';
import { emptyGame, type Game } from '../../pgn/game';
import { replayLists, wordsIn, type MoveList } from '../../pgn/move-list';
import {
  NON_STANDARD_OPERAND,
  checkBestAndAvoided,
  checkFailures,
  checkListedSign,
} from '../../rules/epd/listed-moves';
import { checkOperation, spanOfOperation } from '../../rules/epd/operations';
import { checkSpelling } from '../../rules/pgn/spelling';
import { secondRecord } from '../../rules/record/whole-record';
import type { Problem } from '../../rules/rule';
import { trimmed } from '../../text/lines';
import { covering, matchAt, tokenAt, tokenOf, type Span, type Token } from '../../text/spans';
import { addClaimOfOperations } from '../claims/find-claims';
import { isPlayable, toBlockProblem, type Analysis } from './analysis';

/** What is written beside a FEN: EPD's operations, and lists of moves. */

const LINES_OF_PLAY = ['pv', 'moves'];
const CHOICES = ['bm', 'am', 'pm', 'sm'];

export function addLists(analysis: Analysis, game: Game, lists: readonly MoveList[]): void {
  const { failures, falseSigns, misspelt } = replayLists(game, lists);
  for (const { words } of lists) {
    game.start = Math.min(game.start, words.at(0)?.start ?? Infinity);
    game.end = Math.max(game.end, words.at(-1)?.end ?? 0);
  }
  analysis.games.push(game);
  const record = game.startRecord;
  if (failures.length + falseSigns.length + misspelt.length === 0) return;
  const spelling =
    record && checkSpelling(NON_STANDARD_OPERAND, misspelt, tokenAt(record.located.offset, record.fen.text));
  for (const found of [...checkFailures(game, failures), ...falseSigns.flatMap(checkListedSign), spelling])
    if (found) analysis.noted.push({ ...found, record });
}

const canCheckMoves = (analysis: Analysis, record: FenRecord): boolean =>
  record.fen.enPassant !== undefined && isPlayable(analysis, record);

/** An empty game that starts at a record. If the FEN is faulty it has no position, so its moves go unchecked. */
export function gameFrom(analysis: Analysis, record: FenRecord): Game {
  const { start, end } = spanOfRecord(record);
  const game = emptyGame(start, [], record, canCheckMoves(analysis, record) ? positionOf(record) : undefined);
  game.end = end;
  return game;
}

/**
 * Finds the placement of a second FEN among a record's operations, as when two lines have run together. A FEN within a
 * quoted string does not count.
 */
function nextRecordIn({ text }: Fen, operations: readonly Operation[]): Token | undefined {
  for (const { opcode, operands, mayBeComment } of operations) {
    const words = [
      ...(mayBeComment ? [] : [opcode]),
      ...(describesPosition(opcode.text) || operands.at(0)?.text.startsWith('"') ? operands : []),
    ];
    const found = words.find(
      (word) =>
        word.text.includes('/') &&
        fillRanks(new Uint8Array(64), word.text, 0, 7) > 0 &&
        /^ [wb] /.test(text.slice(word.end, word.end + 3)),
    );
    if (found) return found;
  }
  return undefined;
}

function listOf({ located, fen }: FenRecord, { opcode, operands, mayBeComment }: Operation): MoveList | undefined {
  // Collections of mates write "PV:".
  const name = /^pv:?$/i.test(opcode.text) ? 'pv' : opcode.text;
  const isLine = LINES_OF_PLAY.includes(name);
  if (operands.length === 0 || (!isLine && !CHOICES.includes(opcode.text))) return undefined;
  const written = tokenOf(fen.text, covering(operands[0], operands[operands.length - 1]));
  // A line of a file is never encoded, so its offsets only shift.
  const words = wordsIn({ ...written, start: located.offset + written.start });
  // `pm` and `sm` take one move. Several are replayed as a line, and `checkOperation` reports the surplus.
  const isSeveralMoves =
    takesOneMove(opcode.text) && words.filter(({ text }) => /[a-h][1-8]|O-O/.test(text)).length > 1;
  return {
    name,
    words,
    isLine: isLine || isSeveralMoves,
    mayBeText: mayBeComment || name !== opcode.text || written.text.startsWith('"'),
  };
}

export function addOperations(analysis: Analysis, record: FenRecord): void {
  const { fen, located } = record;
  const report = (found: Problem): unknown => analysis.noted.push(toBlockProblem(found, record));
  let operations = readOperations(fen);
  const next = nextRecordIn(fen, operations);
  if (next) {
    report(secondRecord(fen, next));
    operations = readOperations({ ...fen, text: fen.text.slice(0, next.start) });
  }
  const lists = new Map<MoveList, Span>();
  for (const operation of operations) {
    const list = listOf(record, operation);
    if (list) lists.set(list, toBlockSpan(located, spanOfOperation(fen, operation)));
  }
  const game = gameFrom(analysis, record);
  for (const operation of canCheckMoves(analysis, record) ? operations : []) {
    const problems = checkOperation(fen, operation, game.isReplayed ? game.initial : undefined);
    problems.forEach(report);
    if (problems.some(({ rule }) => rule.code === 'epd/unclosed-string')) break;
  }
  if (lists.size > 0) addLists(analysis, game, [...lists.keys()]);
  for (const found of checkBestAndAvoided(game, lists)) analysis.noted.push({ ...found, record });
  if (game.isReplayed) addClaimOfOperations(analysis, record, operations, game);
}

const FROM_START = /position\s+startpos(?:\s+moves\b([^#;]*))?/y;

/** Adds the game of a line that holds UCI's command `position startpos`, with or without moves. */
export function addUciStart(analysis: Analysis, text: string, line: Span, context: Context): void {
  const { start, end } = trimmed(text, line);
  const match = matchAt(FROM_START, text.slice(0, end), start);
  if (!match) return;
  const variant = variantNamed(context.variant ?? '');
  // Chess960 has no usual start, but engines take `startpos` for the standard position there too.
  const game = emptyGame(start, [], undefined, variant && (usualStart(variant) ?? STANDARD_START));
  const { 0: command, 1: moves = '' } = match;
  game.title = 'From the start position';
  game.whyNotReplayed = variant ? undefined : 'the rules of this variant are not known';
  game.end = start + command.length;
  addLists(analysis, game, [{ name: 'moves', words: wordsIn(tokenAt(game.end - moves.length, moves)), isLine: true }]);
}
