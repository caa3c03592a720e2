import { STANDARD_START } from '../../../chess/start-positions';
import { moveBefore, positionAfter, type Game } from '../../../pgn/game';
import { inEnglish } from '../../../pgn/translate';
import { groupOf, type Problem } from '../../../rules/rule';
import { isBlankLine } from '../../../text/lines';
import { touches, type Span } from '../../../text/spans';
import { AUTO_CLOSED, type Cursor, type Waits } from './cursor';
import { beginsMove, beginsOneOf } from './endings';

/** Decides which problems of tags, moves and brackets are held back, because further typing could mend them. */

const OPEN_TAG = /\[\s*\w*\s*(?:"(?:[^"\\]|\\.)*(?:\\|"\s*)?)?$/;
/**
 * Matches a FEN tag that ends in "]" without its closing quote. In another tag the bracket may be part of an unfinished
 * value, but after the fields of a FEN it shows that the quote is missing.
 */
const FEN_WITHOUT_QUOTE = /^\[FEN "\S+ [^"]*\]$/;

/** These rules report only a tag's finished name or value, so typing the rest of the tag cannot mend their problems. */
const FINAL_IN_A_TAG = ['pgn/tag-case', 'pgn/false-result', 'pgn/current-position', 'pgn/look-alike'];

/** Holds back the problems of an unfinished tag. Those of a FEN in it are judged like those of any other FEN. */
function waitsForTagEnd({ before, after, line, offset }: Cursor): Waits | undefined {
  const written = AUTO_CLOSED.test(after) ? OPEN_TAG.exec(before)?.[0] : undefined;
  if (written === undefined || FEN_WITHOUT_QUOTE.test(written)) return undefined;
  const tag = { start: offset - written.length, end: line.end };
  const isOfTag = ({ rule, record }: Problem): boolean =>
    record?.fen.text === '' || (groupOf(rule) === 'pgn' && !FINAL_IN_A_TAG.includes(rule.code));
  return (found) => isOfTag(found) && touches(tag, found.start);
}

const LACK_OF_A_TAG = ['pgn/missing-fen', 'pgn/missing-setup', 'pgn/unknown-start'];

/** While the cursor is among the tags, a missing tag is not reported: the user may be about to type it. */
function waitsForMoreTags({ text, line, before, after }: Cursor): Waits {
  const isInHeader = /^[\s>]*(?:\[|$)/.test(before) && AUTO_CLOSED.test(after);
  const onlyTagsBetween = (from: number): boolean =>
    !/[\r\n](?![ \t>]*\[|\n|$)|\n\n/.test(text.slice(from, line.start));
  return (found) =>
    isInHeader && LACK_OF_A_TAG.includes(found.rule.code) && found.start <= line.end && onlyTagsBetween(found.start);
}

const gameBefore = ({ analysis, offset }: Cursor): Game | undefined =>
  analysis.games.findLast(({ start }) => start <= offset);

/** Whether the word ends in a move that fails only for want of more keys. A move number may be glued to it. */
function endsInBegunMove(cursor: Cursor, word: Span): boolean {
  const game = gameBefore(cursor);
  const failure = game?.breaks.find(({ start, end }) => touches(word, start) && start < end && end <= word.end);
  if (!game || !failure) return false;
  const previous = game.kind === 'move-list' ? failure.after : moveBefore(game, failure.start);
  const { notation, possible, clues } = game.language;
  // In Markdown, a new piece letter may be the first to tell two languages apart.
  const notations = clues.isInMarkdown ? [notation, ...possible] : [notation];
  const begun = new Set(notations.map((each) => inEnglish(cursor.text.slice(failure.start, word.end), each)));
  return [...begun].some((text) => beginsMove(positionAfter(game, previous), text));
}

/** Words other than moves that may stand in movetext. */
const OTHER_WORDS = ['1-0', '0-1', '1/2-1/2', '½-½', '$1', 'e.p.', '--', 'Z0', 'TN', 'RR'];

function waitsForWordEnd(cursor: Cursor): Waits | undefined {
  const { before, offset } = cursor;
  const text = /[^\s(){}]*$/.exec(before)?.[0] ?? '';
  if (text === '') return undefined;
  const word = { start: offset - text.length, end: offset };
  const isAboutWord = (found: Problem): boolean =>
    [found, ...(found.related ?? [])].some(({ start, end }) => word.start <= start && end <= word.end);
  const mayBeRight = (found: Problem): boolean =>
    endsInBegunMove(cursor, word) ||
    beginsOneOf(OTHER_WORDS, text) ||
    // The "+" may begin an evaluation such as "+-".
    (found.rule.code === 'pgn/false-check' && text.endsWith('+')) ||
    found.rule.code.endsWith('/non-standard-san') ||
    (found.rule.code === 'pgn/stray-text' && beginsMove(STANDARD_START, text));
  return (found) => ['pgn', 'epd'].includes(groupOf(found.rule)) && isAboutWord(found) && mayBeRight(found);
}

const SETTLED_LATER = ['pgn/unclosed-comment', 'pgn/unclosed-variation', 'pgn/ambiguous-letters', 'pgn/missing-result'];

/**
 * Holds back an open bracket, a missing result or a doubt about the language while the cursor is after it on the same
 * line, or at the end of the game.
 */
function waitsForMoreMoves(cursor: Cursor): Waits {
  const { text, line, offset } = cursor;
  const isAtGameEnd = (): boolean => isBlankLine(text.slice(offset, gameBefore(cursor)?.end));
  return (found) =>
    SETTLED_LATER.includes(found.rule.code) && found.start < offset && (touches(line, found.start) || isAtGameEnd());
}

export const waitsInGames = (cursor: Cursor): (Waits | undefined)[] =>
  [waitsForTagEnd, waitsForMoreTags, waitsForWordEnd, waitsForMoreMoves].map((rule) => rule(cursor));
