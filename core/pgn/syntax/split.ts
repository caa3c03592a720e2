import { splitLines } from '../../text/lines';
import { matchAt } from '../../text/spans';
import { withoutMarkup } from './markup';
import { MOVE, PIECE, RESULT } from '../notation';
import { SPACE, isSpaceAt, skipSpaces } from './spaces';
import { MOST_TAG_LINES, readBrokenTag, readClosedTag, type Tag } from './tags';

/** `gameEnd` reads at most this many lines beyond the end that it returns. */
export const LOOK_AHEAD = 20;
const MOST_LEADING_COMMENTS = 8;

const ENDS_IN_RESULT = new RegExp(`(?:${RESULT.source})$`);
const MOVE_NUMBER = new RegExp(`\\d{1,4}(?:\\.|${SPACE}+(?:[a-h]|${PIECE}[a-h]|N))`, 'y');
const LATER_MOVE_NUMBER = new RegExp(`(?:[2-9]|[1-9]\\d{1,3})\\.|1(?:\\.${SPACE}?\\.|…)`, 'y');
const COMMENT_OPENER = /[{;]/g;

interface GameSoFar {
  tagNames: Set<string>;
  /** The latest stretch of movetext, outside comments; empty in the header. */
  movetext: string;
  isInComment: boolean;
  /** The index of the latest line that was read, not counting blank lines and "%" or ";" lines. */
  previous: number;
}

const isCommentLine = (line: string): boolean => /^[ \t\uFEFF]*[%;]/.test(line);

function endsInResult(text: string): boolean {
  let end = text.length;
  while (end > 0 && isSpaceAt(text, end - 1)) end--;
  return ENDS_IN_RESULT.test(text.slice(Math.max(end - '1/2-1/2'.length, 0), end));
}

/** The "%" and ";" lines directly above a game belong to it, since they may hold directives for it. */
function startWithComments(lines: readonly string[], from: number, first: number): number {
  let start = first;
  while (start > from + 1 && first - start < MOST_LEADING_COMMENTS && isCommentLine(lines[start - 1])) start--;
  return start;
}

function closesComment(lines: readonly string[], from: number, to: number): boolean {
  for (let index = from; index < Math.min(to, lines.length); index++) {
    const brace = /[{}]/.exec(lines[index]);
    if (brace) return brace[0] === '}';
  }
  return false;
}

/** Whether a repeated tag begins a new header. Not all do: some exporters write a tag twice within one header. */
function repeatsHeader({ tagNames }: GameSoFar, { name }: Tag, followsGap: boolean): boolean {
  if (!tagNames.has(name.text)) return false;
  return followsGap || name.text === 'Event' || name.text === 'FEN' || name.text === tagNames.values().next().value;
}

const tagAt = (line: string, at: number): Tag | undefined =>
  line[at] < 'A' ? undefined : (readClosedTag(line, at) ?? readBrokenTag(line, at));

/** How many lines from `index` on make up a tag whose parts stand on several; 1 for any other line. */
function linesOfTag(lines: readonly string[], index: number, at: number): number {
  if (lines[index][at] !== '[' || lines[index].includes(']', at)) return 1;
  const text = lines.slice(index, index + MOST_TAG_LINES).join('');
  return splitLines(text.slice(0, readClosedTag(text, at)?.end ?? 0)).length;
}

/** Whether the header goes on to moves. That tells a doubled FEN tag from a list of positions. */
function leadsToMoves({ tagNames }: GameSoFar, lines: readonly string[], from: number, to: number): boolean {
  let followsGap = false;
  for (let index = from; index < Math.min(to, lines.length); index++) {
    const line = withoutMarkup(lines[index]);
    const at = skipSpaces(line, 0);
    if (at === line.length) followsGap = true;
    else if (!isCommentLine(line)) {
      const name = tagAt(line, at)?.name.text;
      if (name === undefined) return true;
      if (followsGap || (tagNames.has(name) && (name !== 'FEN' || tagNames.size === 1))) return false;
    }
  }
  return false;
}

function readMovetext(progress: GameSoFar, line: string, from: number): void {
  let at = from;
  while (at < line.length) {
    if (progress.isInComment) {
      at = line.indexOf('}', at) + 1;
      if (at === 0) return;
      progress.isInComment = false;
    }
    const opener = matchAt(COMMENT_OPENER, line, at);
    const end = opener?.index ?? line.length;
    if (skipSpaces(line, at, end) < end) progress.movetext = line.slice(at, end);
    if (opener?.[0] !== '{') return;
    progress.isInComment = true;
    at = end + 1;
  }
}

function readTags(progress: GameSoFar, line: string, first: Tag): number {
  let at = first.start;
  for (let tag: Tag | undefined = first; tag; tag = line[at] === '[' ? readClosedTag(line, at) : undefined) {
    if (tag.isCutShort) progress.tagNames.clear();
    else progress.tagNames.add(tag.name.text);
    at = skipSpaces(line, tag.end);
  }
  return at;
}

const opensMovetext = (line: string, at: number): boolean =>
  matchAt(MOVE_NUMBER, line, at) !== null || matchAt(MOVE, line, at) !== null;

/**
 * The index of the first line after the game that starts at line `from`. Lines keep their line ends.
 *
 * A game begins at a tag after movetext, at moves after a result, and where a header repeats itself. An open comment
 * also ends there, unless a "}" comes before any "{": so a comment may quote a tag, and an unclosed one does not
 * swallow the games after it.
 */
export function gameEnd(lines: readonly string[], from: number): number {
  const progress: GameSoFar = { tagNames: new Set(), movetext: '', isInComment: false, previous: from };
  for (let index = from, taken; index < lines.length; index += taken) {
    const first = withoutMarkup(lines[index]);
    let at = skipSpaces(first, 0);
    taken = progress.isInComment ? 1 : linesOfTag(lines, index, at);
    const line = taken === 1 ? first : lines.slice(index, index + taken).join('');
    if (at === line.length || (!progress.isInComment && (line[at] === '%' || line[at] === ';'))) continue;
    if (progress.isInComment) {
      const looksNew = line.startsWith('1.', at) ? endsInResult(lines[progress.previous]) : readClosedTag(line, at);
      const end = looksNew && startWithComments(lines, from, index);
      if (end && !closesComment(lines, index, end + LOOK_AHEAD)) return end;
    } else {
      const tag = tagAt(line, at);
      const followsGap = progress.previous < index - 1;
      // A later move directly below a result may go on with the game, which only a replay can tell.
      const isNew = tag
        ? progress.movetext !== '' || repeatsHeader(progress, tag, followsGap)
        : endsInResult(progress.movetext) &&
          opensMovetext(line, at) &&
          (followsGap || !matchAt(LATER_MOVE_NUMBER, line, at));
      if (isNew) {
        const end = startWithComments(lines, from, index);
        const mayBeDoubled = tag?.name.text === 'FEN' && progress.movetext === '' && !followsGap;
        if (!mayBeDoubled || !leadsToMoves(progress, lines, index + taken, end + LOOK_AHEAD)) return end;
      }
      if (tag) at = readTags(progress, line, tag);
      // This line is the second half of a wrapped tag, so it is not movetext.
      else if (progress.movetext === '' && progress.tagNames.size > 0 && line.trimEnd().endsWith('"]')) continue;
    }
    readMovetext(progress, line, at);
    progress.previous = index + taken - 1;
  }
  return lines.length;
}
