import { matchAt, skipBlanks, trimmed } from '../text';
import { MOVE, RESULT } from './notation';
import { readBrokenTag, readWellFormedTag, type Tag } from './tags';

/** No line further than this beyond a game's end has a say in where it ends. */
export const LOOK_AHEAD = 20;
const MOST_LEADING_REMARKS = 8;

const ENDS_IN_RESULT = new RegExp(`(?:${RESULT.source})$`);
const MOVE_NUMBER = /\d{1,4}(?:\.|[ \t]+[a-hN])/y;
const COMMENT_OPENER = /[{;]/g;

interface Progress {
  tagNames: Set<string>;
  /** The latest stretch of movetext, outside comments; empty in the header. */
  movetext: string;
  isInComment: boolean;
  /** The latest line that is not blank. */
  previous: number;
}

const isRemark = (line: string): boolean => /^[ \t\uFEFF]*[%;]/.test(line);

function endsInResult(text: string): boolean {
  const { end } = trimmed(text, { start: 0, end: text.length });
  return ENDS_IN_RESULT.test(text.slice(Math.max(end - 3, 0), end));
}

/** Remarks directly above a game are its own, since they may hold directives for it. */
function withRemarks(lines: readonly string[], from: number, first: number): number {
  let start = first;
  while (start > from + 1 && first - start < MOST_LEADING_REMARKS && isRemark(lines[start - 1])) start--;
  return start;
}

function closesComment(lines: readonly string[], from: number, to: number): boolean {
  for (let index = from; index < Math.min(to, lines.length); index++) {
    const brace = /[{}]/.exec(lines[index]);
    if (brace) return brace[0] === '}';
  }
  return false;
}

/** Exporters repeat the odd tag within one header; cutting there would part the moves from their FEN. */
function repeatsHeader({ tagNames }: Progress, { name }: Tag, followsGap: boolean): boolean {
  if (!tagNames.has(name.text)) return false;
  return followsGap || name.text === 'Event' || name.text === 'FEN' || name.text === tagNames.values().next().value;
}

function readMovetext(progress: Progress, line: string, from: number): void {
  let at = from;
  while (at < line.length) {
    if (progress.isInComment) {
      at = line.indexOf('}', at) + 1;
      if (at === 0) return;
      progress.isInComment = false;
    }
    const opener = matchAt(COMMENT_OPENER, line, at);
    const end = opener?.index ?? line.length;
    if (skipBlanks(line, at, end) < end) progress.movetext = line.slice(at, end);
    if (opener?.[0] !== '{') return;
    progress.isInComment = true;
    at = end + 1;
  }
}

function readTags(progress: Progress, line: string, first: Tag): number {
  let at = first.start;
  for (let tag: Tag | undefined = first; tag; tag = line[at] === '[' ? readWellFormedTag(line, at) : undefined) {
    progress.tagNames.add(tag.name.text);
    at = skipBlanks(line, tag.end);
  }
  return at;
}

const opensMovetext = (line: string, at: number): boolean =>
  matchAt(MOVE_NUMBER, line, at) !== null || matchAt(MOVE, line, at) !== null;

/** The index of the first line after the game that starts at line `from`. Lines keep their line ends. */
export function gameEnd(lines: readonly string[], from: number): number {
  const progress: Progress = { tagNames: new Set(), movetext: '', isInComment: false, previous: from };
  for (let index = from; index < lines.length; index++) {
    const line = lines[index];
    let at = skipBlanks(line, 0);
    if (at === line.length || (!progress.isInComment && (line[at] === '%' || line[at] === ';'))) continue;
    if (progress.isInComment) {
      const looksNew = line.startsWith('1.', at) ? endsInResult(lines[progress.previous]) : readWellFormedTag(line, at);
      const end = looksNew && withRemarks(lines, from, index);
      if (end && !closesComment(lines, index, end + LOOK_AHEAD)) return end;
    } else {
      const tag = line[at] < 'A' ? undefined : (readWellFormedTag(line, at) ?? readBrokenTag(line, at));
      const isNew = tag
        ? progress.movetext !== '' || repeatsHeader(progress, tag, progress.previous < index - 1)
        : endsInResult(progress.movetext) && opensMovetext(line, at);
      if (isNew) return withRemarks(lines, from, index);
      if (tag) at = readTags(progress, line, tag);
      // The second half of a wrapped tag.
      else if (progress.movetext === '' && progress.tagNames.size > 0 && line.trimEnd().endsWith('"]')) continue;
    }
    readMovetext(progress, line, at);
    progress.previous = index;
  }
  return lines.length;
}
