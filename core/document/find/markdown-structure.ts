import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import type { KeyEntry } from '../../fen/fence-body';
import { hashOf } from '../../text/hash';
import { isBlankLine, lineSpans } from '../../text/lines';
import { applyEdits, covering, insert, matchAt, type Span } from '../../text/spans';
import { GAME_LANGUAGES, KEYED_LANGUAGES, fenceLanguageOf } from './fence-languages';
import { hasSlash, mayHoldFen } from './placements';
import { FORM, beginsLikePgn, closerOfForm, formsIn, mayHoldForm } from './site-forms';

/** Markdown's block structure, as markdown-it and so VS Code's preview see it. */

/** A fence or a table, from the start of its first line to the end of its last, or a site's form. */
export interface Structure extends Span {
  /** A fence's language, in lower case; undefined for a table. */
  language?: string;
  body: Span;
  holdsGames?: boolean;
  attributes?: readonly KeyEntry[];
}

type Parser = ReturnType<typeof MarkdownIt>;

/**
 * The parser knows footnotes, as GitHub does, so that an indented fence in one is not taken for indented code.
 * `footnote_tail` is off, because it would move the footnotes to the end.
 */
const newParser = (): Parser =>
  new MarkdownIt({ html: true }).use(footnotes).disable(['inline', 'text_join', 'footnote_tail']);

let parser: Parser | undefined;
let inlineParser: Parser | undefined;

const blockTokens = (text: string): ReturnType<Parser['parse']> =>
  (parser ??= newParser()).parse(text.replace(/^\ufeff/, ''), {});

/** Which offsets lie in inline code. Inline tokens have no positions, so each offset is marked in the text. */
export function offsetsInCodeSpans(text: string, offsets: readonly number[]): Set<number> {
  if (offsets.length === 0 || !text.includes('`')) return new Set();
  const marks = offsets.map((offset) => insert(offset, `\ue000${offset}\ue000`));
  inlineParser ??= new MarkdownIt({ html: true });
  const tokens = inlineParser.parse(applyEdits(text, marks), {}).flatMap(({ children }) => children ?? []);
  const code = tokens.filter(({ type }) => type === 'code_inline').map(({ content }) => content);
  const marksInCode = code.join().match(/(?<=\ue000)\d+(?=\ue000)/g);
  return new Set(marksInCode?.map(Number));
}

export const mayHoldFence = (text: string): boolean =>
  text.includes('```') || text.includes('~~~') || mayHoldForm(text);

/**
 * True if a fence's body is PGN. Other plug-ins also accept bare PGN in `chess` and `chessboard` fences, even below
 * some keys.
 */
function holdsGames(language: string, content: string): boolean {
  if (language === 'fen' || !KEYED_LANGUAGES.includes(language)) return GAME_LANGUAGES.includes(language);
  return beginsLikePgn(content.replace(/^(?:[ \t]*(?!moves|pgn)[\w-]{3,}:.*\n)+/i, ''));
}

export function structuresOf(text: string): Structure[] {
  const lines = lineSpans(text);
  const tokens = blockTokens(text);
  const spanOf = ([first, end]: number[]): Span => ({ start: lines[first].start, end: lines[end - 1].end });
  const structures = tokens.flatMap(({ type, map, info, content }): Structure[] => {
    if (!map || (type !== 'fence' && type !== 'table_open')) return [];
    const whole = spanOf(map);
    if (type !== 'fence') return [{ ...whole, body: whole }];
    const bodyLines = content === '' ? 0 : content.replace(/\n$/, '').split('\n').length;
    const [language, end] = [fenceLanguageOf(info), lines[map[0] + bodyLines].end];
    const body = { start: bodyLines ? lines[map[0] + 1].start : end, end };
    return [{ ...whole, language, body, holdsGames: holdsGames(language, content) }];
  });
  if (!mayHoldForm(text)) return structures;
  const code = tokens.flatMap(({ type, map }) =>
    map && (type === 'fence' || type === 'code_block') ? spanOf(map) : [],
  );
  const forms = formsIn(text, code).map((form) => ({ ...form, language: FORM }));
  return [...structures, ...forms].sort((a, b) => a.start - b.start);
}

/** The lines of the paragraph, heading, table, fence or HTML that holds an offset. */
export function paragraphAround(text: string, offset: number): Span {
  const lines = lineSpans(text);
  const line = lines.findLastIndex(({ start }) => start <= offset);
  const holds = blockTokens(text).find(
    ({ type, map }) => !/list|blockquote|footnote/.test(type) && map && map[0] <= line && line < map[1],
  );
  const [first, end] = holds?.map ?? [line, line + 1];
  return { start: lines[first].start, end: lines[end - 1].end };
}

/** Indented code, raw HTML, and every fence whose language `isOwn` does not claim. */
export function verbatimSpans(text: string, isOwn: (language: string) => boolean): Span[] {
  const lines = lineSpans(text);
  return blockTokens(text).flatMap(({ type, map, info }) => {
    const isVerbatim =
      type === 'code_block' || type === 'html_block' || (type === 'fence' && !isOwn(fenceLanguageOf(info)));
    return map && isVerbatim ? { start: lines[map[0]].start, end: lines[map[1] - 1].end } : [];
  });
}

/** The HTML that only a blank line ends, such as `<details>` or `<div>`. */
export function looseHtmlIn(text: string): Span[] {
  const lines = lineSpans(text);
  return blockTokens(text).flatMap(({ type, map, content }) =>
    map && type === 'html_block' && !/<(?:!--|pre|script|style|textarea)/i.test(content)
      ? { start: lines[map[0]].start, end: lines[map[1] - 1].end }
      : [],
  );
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

/** The line of dashes under the header of a table that stands in no list or quotation. */
const UNDER_HEADER = /^(?=[|:-])(?=.*\|)(?=.*-)[ \t:|-]+[\r\n]*$/;

const isRow = (line: string): boolean => line.includes('|') && !/^(?:[\s>#<]|```|~~~|[-*+] )/.test(line);

/** The rows of a table that a text ends in. */
export function lastRowsOf(text: string): Span | undefined {
  if (!text.includes('|')) return undefined;
  const lines = lineSpans(text).filter(({ start }) => start < text.length);
  const rows = lines.slice(lines.findLastIndex(({ start, end }) => !isRow(text.slice(start, end))) + 1);
  return rows.length > 0 ? covering(rows[0], rows[rows.length - 1]) : undefined;
}

const ITEM = /^(?:[-*+]|\d{1,9}[.)]) /;
const LINES_OF_A_LONG_LIST = 200;

/** A long list is cut at about one item in 36, chosen by its hash, so that an edit above moves no cut below. */
const mayCutListAt = (line: string, length: number): boolean =>
  length >= LINES_OF_A_LONG_LIST &&
  !matchAt(LAST_FIELDS, line, 0) &&
  (hashOf(line).endsWith('0') || length >= 10 * LINES_OF_A_LONG_LIST);

/**
 * Returns the line after a block of Markdown. Text in the first column after a blank line closes every list, quote and
 * table, so a block ends there. Only a fence, a site's form and raw HTML run on over blank lines. A long list is also
 * cut between its items, and a table before each row with a FEN. `opensInTable` says that the block itself begins with
 * such a row.
 */
export function markdownBlockEnd(lines: readonly string[], from: number, opensInTable: boolean): number {
  let isInTable = opensInTable;
  /** The last line from which markdown-it can start afresh. */
  let anchor = from;
  let followsHtml = false;
  let followsBlank = false;
  let awaitsTarget = false;
  let isInList = false;
  for (let index = from; index < lines.length;) {
    const line = lines[index];
    const isBlank = isBlankLine(line);
    if (followsBlank && !isBlank && !awaitsTarget && !/^[ \t]/.test(line)) return index;
    isInTable = isInTable ? isRow(line) : !followsHtml && !isInList && UNDER_HEADER.test(line) && index > from;
    if (isInTable && index > from && !awaitsTarget && hasSlash(line) && mayHoldFen(line)) return index;
    const isItem = !followsHtml && ITEM.test(line);
    if (isItem && isInList && !awaitsTarget && mayCutListAt(line, index - from)) return index;
    isInList ||= isItem;
    followsBlank = isBlank;
    if (!isBlank) awaitsTarget = line.includes('fen-ignore-next-line') || (awaitsTarget && line.includes('fen-'));
    const fence = FENCE.exec(line);
    const html = RAW_HTML.exec(line);
    const formCloser = mayHoldForm(line) ? closerOfForm(line) : undefined;
    if (fence && ((fence[1] === '' && !followsHtml) || opensTopLevelFence(lines, anchor, index))) {
      const closer = new RegExp(`^ {0,3}${fence[2][0]}{${fence[2].length},}[ \\t\\r\\n]*$`);
      index = lineAfterMatch(lines, index + 1, closer);
      anchor = index;
      followsHtml = false;
    } else if (html) index = lineAfterMatch(lines, index, html[1] ? /-->/ : new RegExp(`</${html[2]}>`, 'i'));
    else if (formCloser) index = lineAfterMatch(lines, index, formCloser);
    else {
      followsHtml = !isBlank && (followsHtml || /^ {0,3}</.test(line));
      if (isItem) anchor = index;
      index++;
    }
  }
  return lines.length;
}

/** The spans between the fences. */
export function proseAround(text: string, fences: readonly Structure[]): Span[] {
  const ends = [0, ...fences.map(({ end }) => end)];
  return ends.map((start, index) => ({ start, end: fences[index]?.start ?? text.length }));
}

/** Front matter is YAML between `---`, or Hugo's TOML between `+++`. In both, a comment starts with a hash. */
const FRONT_MATTER_START =
  /^\ufeff?(?:---[ \t]*(?:\r\n?|\n)(?=#|[\w-]+:)|\+\+\+[ \t]*(?:\r\n?|\n)(?=[#[]|[\w.-]+[ \t]*=))/;

/** The three marks that open and close the front matter of a text that has any. */
export const frontMatterMarks = (text: string): string | undefined => FRONT_MATTER_START.exec(text)?.[0].trim();

export function frontMatterEnd(text: string): number {
  const marks = frontMatterMarks(text);
  if (!marks) return 0;
  const closing = new RegExp(`[\\r\\n][${marks[0]}]{3}.*(?:\\r\\n?|\\n)?`).exec(text);
  return closing ? closing.index + closing[0].length : text.length;
}
