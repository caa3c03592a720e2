import MarkdownIt from 'markdown-it';
import { isBlankLine, lineSpans } from '../../text/lines';
import { matchAt, type Span } from '../../text/spans';

/** Markdown's block structure, as markdown-it and so VS Code's preview see it. */

/** A fence or a table, from the start of its first line to the end of its last. */
export interface Structure extends Span {
  /** A fence's language, in lower case; undefined for a table. */
  language?: string;
  body: Span;
}

let parser: ReturnType<typeof MarkdownIt> | undefined;

const blockTokens = (text: string): ReturnType<ReturnType<typeof MarkdownIt>['parse']> =>
  (parser ??= new MarkdownIt({ html: true }).disable(['inline', 'text_join'])).parse(text.replace(/^\ufeff/, ''), {});

export const mayHoldFence = (text: string): boolean => text.includes('```') || text.includes('~~~');

const languageOf = (info: string): string => /^[\w-]*/.exec(info.trim())?.[0].toLowerCase() ?? '';

export function structuresOf(text: string): Structure[] {
  const lines = lineSpans(text);
  return blockTokens(text).flatMap(({ type, map, info, content }) => {
    if (!map || (type !== 'fence' && type !== 'table_open')) return [];
    const whole = { start: lines[map[0]].start, end: lines[map[1] - 1].end };
    if (type !== 'fence') return { ...whole, body: whole };
    const bodyLines = content === '' ? 0 : content.replace(/\n$/, '').split('\n').length;
    const end = lines[map[0] + bodyLines].end;
    return { ...whole, language: languageOf(info), body: { start: bodyLines ? lines[map[0] + 1].start : end, end } };
  });
}

/** Indented code, raw HTML, and every fence whose language `isOwn` does not claim. */
export function verbatimSpans(text: string, isOwn: (language: string) => boolean): Span[] {
  const lines = lineSpans(text);
  return blockTokens(text).flatMap(({ type, map, info }) => {
    const isVerbatim = type === 'code_block' || type === 'html_block' || (type === 'fence' && !isOwn(languageOf(info)));
    return map && isVerbatim ? { start: lines[map[0]].start, end: lines[map[1] - 1].end } : [];
  });
}

/** A bullet, a list's number, a heading's underline or the end of front matter, at the start of a line. */
const ITEM_START = /(?<=[\r\n])[ \t>]*(?:[-*+]+|\d{1,9}[.)])(?!\S)/g;
/** A FEN that was wrapped before one of its dashes: "- 0 1" or "- e3 0 1". */
const LAST_FIELDS = /[ \t>]*- (?:(?:-|[a-h][36]) )?\d+ \d+(?![\w/])/y;

/** Cuts text before each line that begins something new, so that no bullet is taken for a field. */
export function cutAtItems(text: string, span: Span): Span[] {
  const part = text.slice(span.start, span.end);
  const cuts = [...part.matchAll(ITEM_START)].filter(({ index }) => !matchAt(LAST_FIELDS, part, index));
  const starts = [span.start, ...cuts.map(({ index }) => span.start + index)];
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? span.end }));
}

const FENCE = /^\ufeff?( {0,3})(`{3,}(?![^\r\n]*`)|~{3,})/;
const RAW_HTML = /^ {0,3}<(?:(!--)|(pre|script|style|textarea)(?![\w-]))/i;

function lineAfterMatch(lines: readonly string[], from: number, pattern: RegExp): number {
  let line = from;
  while (line < lines.length && !pattern.test(lines[line])) line++;
  return Math.min(line + 1, lines.length);
}

function opensTopLevelFence(lines: readonly string[], from: number, line: number): boolean {
  const last = blockTokens(lines.slice(from, line + 1).join('')).at(-1);
  return last?.type === 'fence' && last.map?.[0] === line - from;
}

/**
 * Text in the first column after a blank line closes every list, quote and table, so a block ends there.
 * Only a fence and raw HTML run on over blank lines.
 */
export function markdownBlockEnd(lines: readonly string[], from: number): number {
  /** The last line from which markdown-it can start afresh. */
  let anchor = from;
  let followsHtml = false;
  let followsBlank = false;
  let awaitsTarget = false;
  for (let index = from; index < lines.length;) {
    const line = lines[index];
    const isBlank = isBlankLine(line);
    if (followsBlank && !isBlank && !awaitsTarget && !/^[ \t]/.test(line)) return index;
    followsBlank = isBlank;
    if (!isBlank) awaitsTarget = line.includes('fen-ignore-next-line') || (awaitsTarget && line.includes('fen-'));
    const fence = FENCE.exec(line);
    const html = RAW_HTML.exec(line);
    if (fence && ((fence[1] === '' && !followsHtml) || opensTopLevelFence(lines, anchor, index))) {
      const closer = new RegExp(`^ {0,3}${fence[2][0]}{${fence[2].length},}\\s*$`);
      anchor = index = lineAfterMatch(lines, index + 1, closer);
      followsHtml = false;
    } else if (html) index = lineAfterMatch(lines, index, html[1] ? /-->/ : new RegExp(`</${html[2]}>`, 'i'));
    else {
      followsHtml = !isBlank && (followsHtml || /^ {0,3}</.test(line));
      if (!followsHtml && /^(?:[-*+]|\d{1,9}[.)]) /.test(line)) anchor = index;
      index++;
    }
  }
  return lines.length;
}
