import type { MoveNode } from '../../pgn/game';
import { endOfMoves, nextInLine, type WrittenLine, type WrittenMove } from '../../pgn/syntax/written-lines';
import { isBlankLine, trimmed } from '../../text/lines';
import { matchAt, replace, touches, type Edit, type Span } from '../../text/spans';
import { startOfGame } from '../board/focus';
import { offsetAfter, replyTo, type Movetext, type Numbered } from './movetext';
import type { MovesEdit } from './types';

/**
 * Deletes moves, and promotes variations. Text that changes its place is copied as it is, except that the move number
 * at its start may be added or dropped.
 */

/** New text, or a span of the old. */
type Stretch = string | Span;

const LINE_END = /[ \t]*(?:[\r\n]|$)/y;

/** Puts stretches in the place of a region. The cursor goes where the old offset `shown` is copied to. */
function spliced(
  movetext: Movetext,
  region: Span,
  stretches: readonly Stretch[],
  shown = -1,
): Edit & { cursor: number } {
  const { text } = movetext;
  let [written, cursor] = ['', -1];
  /** What follows a `;` comment must begin a new line. */
  let dueBreak = movetext.gapAt(region.start, '');
  for (const stretch of stretches) {
    const words = typeof stretch === 'string' ? stretch : text.slice(stretch.start, stretch.end);
    if (words === '') continue;
    written += /^[ \t]*[\r\n]/.test(words) ? words : dueBreak + words;
    dueBreak = typeof stretch === 'string' || isBlankLine(words.slice(-1)) ? '' : movetext.gapAt(stretch.end, '');
    if (typeof stretch !== 'string' && touches(stretch, shown) && shown > stretch.start)
      cursor = region.start + written.length - (stretch.end - shown);
  }
  return { ...replace(region, matchAt(LINE_END, text, region.end) ? written : written + dueBreak), cursor };
}

/**
 * The text from a move up to `end`, with the move's number added or dropped to suit its new place. `followsMove` is
 * true if it will stand directly after the move before it, where Black's move needs no number.
 */
function renumbered(
  movetext: Movetext,
  move: WrittenMove,
  end: number,
  turn: Numbered,
  followsMove: boolean,
): Stretch[] {
  const { number, word, start } = move;
  const due = movetext.numberOf(turn, followsMove);
  if (!number) return [followsMove ? '' : due, { start, end }];
  const isDropped = due === '' && isBlankLine(movetext.game.text.slice(number.end, word.start));
  return [{ start: isDropped ? word.start : start, end }];
}

/** The text that follows a move in its line, from the offset `start` on. `turn` is the side and number of `move`. */
function restOfLine(
  movetext: Movetext,
  move: WrittenMove,
  start: number,
  turn: Numbered,
  followsMove: boolean,
): Stretch[] {
  const next = nextInLine(move);
  if (!next) return [{ start, end: move.end }];
  const between = start < next.start ? { start, end: next.start } : ' ';
  const isDirect = followsMove && start === move.end;
  return [between, ...renumbered(movetext, next, endOfMoves(move.line), replyTo(turn), isDirect)];
}

/** A variation's first move with the comment before it, as it would stand in the place of the move that it replaces. */
function headOf(movetext: Movetext, variation: WrittenLine, replaced: WrittenMove, turn: Numbered): Stretch[] {
  const { text } = movetext.game;
  const [first] = variation.moves;
  const introduction = { start: variation.start + 1, end: first.start };
  const isIntroduced = /[{;%]/.test(text.slice(introduction.start, introduction.end));
  while (text[introduction.start] === ' ') introduction.start++;
  const followsMove = !replaced.number && !isIntroduced && replaced !== replaced.line.moves[0];
  return [isIntroduced ? introduction : '', ...renumbered(movetext, first, first.end, turn, followsMove)];
}

/** The stretch of text before each of a move's variations. A comment in such a gap is about the move itself. */
const gapsOf = ({ variations, notesEnd }: WrittenMove): Span[] =>
  variations.map(({ start }, index) => ({ start: variations[index - 1]?.end ?? notesEnd, end: start }));

/** A move and the rest of its line, put in parentheses as a variation. The move's own variations are left out. */
function asVariation(movetext: Movetext, move: WrittenMove, turn: Numbered): Stretch[] {
  const { text } = movetext.game;
  const comments = gapsOf(move)
    .filter(({ start, end }) => !isBlankLine(text.slice(start, end)))
    .map((gap) => ({ start: gap.start, end: trimmed(text, gap).end }));
  const followsMove = comments.length === 0 && !movetext.isInterrupted(move, move.notesEnd);
  const rest = restOfLine(movetext, move, move.variations[move.variations.length - 1].end, turn, followsMove);
  return ['(', ...renumbered(movetext, move, move.notesEnd, turn, false), ...comments, ...rest, ')'];
}

/** Exchanges the variation that a move stands in with the line that it leaves. */
export function promote(movetext: Movetext, node: MoveNode): MovesEdit | undefined {
  const variation = movetext.writtenOf(node).line;
  const { replaces: main, moves } = variation;
  if (!main) return undefined;
  const [first] = moves;
  let turn = node;
  while (turn.start > first.word.start && turn.parent) turn = turn.parent;
  const variations = gapsOf(main).flatMap((gap, index) => [
    isBlankLine(movetext.game.text.slice(gap.start, gap.end)) ? gap : ' ',
    ...(main.variations[index] === variation ? asVariation(movetext, main, turn) : [main.variations[index]]),
  ]);
  const [head, rest] = [headOf(movetext, variation, main, turn), restOfLine(movetext, first, first.end, turn, false)];
  const region = { start: main.start, end: endOfMoves(main.line) };
  const { cursor, ...edit } = spliced(movetext, region, [...head, ...variations, ...rest], node.end);
  return { edits: [edit], cursor };
}

/**
 * The text that replaces a deleted move: `variation` becomes the line, and the move's other variations become
 * alternatives to its first move.
 */
function successor(movetext: Movetext, move: WrittenMove, variation: WrittenLine, turn: Numbered): Stretch[] {
  const [first] = variation.moves;
  const others = move.variations.filter((other) => other !== variation).flatMap((other) => [' ', other]);
  const followsMove = others.length === 0 && !movetext.isInterrupted(first, first.end);
  const rest = restOfLine(movetext, first, first.end, turn, followsMove);
  return [...headOf(movetext, variation, move, turn), ...others, ...rest];
}

function deletion(movetext: Movetext, move: WrittenMove, turn: Numbered): Edit {
  const { line } = move;
  const rest = { start: move.start, end: endOfMoves(line) };
  const alternative = move.variations.find(({ moves }) => moves.length > 0);
  if (alternative) return spliced(movetext, rest, successor(movetext, move, alternative, turn));
  const opensLine = move === line.moves[0];
  if (opensLine && !line.replaces) return replace({ start: move.start, end: line.end }, '');
  const { start, end } = opensLine ? line : rest;
  return spliced(movetext, { start: trimmed(movetext.game.text, { start: 0, end: start }).end, end }, []);
}

/** Removes a move and all that follows from it. The alternatives to it stay. */
export function deleteFrom(movetext: Movetext, node: MoveNode): MovesEdit {
  const edits = [deletion(movetext, movetext.writtenOf(node), node)];
  return { edits, cursor: offsetAfter(edits, node.parent?.end ?? startOfGame(movetext.game)) };
}
