import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { lastIndexUpTo } from '../text/binary-search';
import { lineSpans, splitLines } from '../text/lines';
import { applyEdits, matchAt, replace, tokenAt, type Edit, type Span, type Token } from '../text/spans';

/**
 * Tells a lesson's comments and tags from its code and text. markdown-it cannot, since it gives no offsets in a line.
 */

export type Dialect = 'markdown' | 'mdx';

export interface Doubt {
  start: number;
  message: string;
}

/** A Markdown block that contains no other block. Backslash escapes and code spans count only in the kind `prose`. */
interface LeafBlock extends Span {
  kind: 'code' | 'raw' | 'prose';
}

export const blanked = (text: string): string => text.replace(/[^\r\n]/g, ' ');

const BESIDE_FENCE = /^([ \t>]*)(?:%%|\{\/\*)[ \t]*(?=```|~~~)|(?<=```|~~~)[ \t]*(?:%%|\*\/\})[ \t]*$/gm;

/**
 * Removes the comment marks that editors put on a fence's opening or closing line, as in "``` %%". With such a mark on
 * it, the line would not open or close the fence.
 */
export const withBareFences = (text: string): string => text.replace(BESIDE_FENCE, '$1');

/**
 * Returns the leaf blocks, and the text with spaces for the `>` marks of block quotes. Otherwise such a mark would end
 * an HTML tag that spans several lines.
 */
function blocksOf(body: string, dialect: Dialect): { text: string; leaves: LeafBlock[] } {
  const markdown = new MarkdownIt({ html: true }).use(footnotes).disable(['inline', 'text_join', 'footnote_tail']);
  if (dialect === 'mdx') markdown.disable(['code', 'html_block']);
  const [lines, spans] = [splitLines(body), lineSpans(body)];
  const leaves: LeafBlock[] = [{ kind: 'raw', start: 0, end: 0 }];
  function add(kind: LeafBlock['kind'], from: number, to: number): void {
    if (to > from) leaves.push({ kind, start: spans[from].start, end: spans[to - 1].end });
  }
  for (const { type, map, content } of markdown.parse(withBareFences(body), {})) {
    if (!map) continue;
    const [from, to] = map;
    if (type === 'inline' || type === 'tr_open') add('prose', from, to);
    else if (type === 'code_block') add('code', from, to);
    else if (type === 'fence') add('code', from + 1, from + 1 + splitLines(content).filter(Boolean).length);
    else if (type === 'blockquote_open')
      for (let line = from; line < to; line++) lines[line] = lines[line].replace(/^([\s\d.)*+-]*)>/, '$1 ');
  }
  return { text: lines.join(''), leaves };
}

const MARKS = /\\[!-/:-@[-`{-~]|`+|\]\([^\s()<]*\)|%%|<!--|<|\{\s*\/\*/g;
const TAG = /<\/?[a-z][\w.-]*(?:\s(?:"[^"<]*"|'[^'<]*'|"[^"\n]*"|[^<>"'])*)?\/?>/iy;
const CLOSERS: Record<string, { pattern: RegExp; written: string }> = {
  '<': { pattern: /--!?>/g, written: '-->' },
  '{': { pattern: /\*\/\s*\}/g, written: '*/}' },
};
/**
 * Matches the first letter of a tag such as `<textarea>`, so that `asHtml` can rename it. An HTML parser sees no tags
 * inside these elements. The exported page, however, prints such a tag as text, so the tags inside it do count.
 */
const SWALLOWING = /(?<=^<\/?)(?=(?:title|textarea|xmp|iframe|noembed|noframes|plaintext|select)\b)./i;
const HOLDS_NO_MARKUP = /^<(script|style)\b/i;
const AFTER_NUMBER = /(?<=(?<![\p{L}\d])\d{1,20})%%/uy;

/** Rewrites JSX's `style={{ display: "none" }}` and `hidden={false}` as HTML of the same length. */
const asHtml = (tag: string): string =>
  tag
    .replace(SWALLOWING, 'q')
    .replace(/\bhidden=\{false\}/, blanked)
    .replace(/=\{\{([^{}]*)\}\}/g, (_, style: string) => `=" ${style.replaceAll('"', "'")} "`);

class Scan {
  readonly comments: Span[] = [];
  readonly doubts: Doubt[] = [];
  /**
   * These edits blank out code and comments, so that the HTML parser sees only real tags. No edit changes an offset.
   */
  readonly edits: Edit[] = [];
  /** The last paragraph in which a `%%` was taken for a percent sign. */
  private withPercent: LeafBlock | undefined;

  constructor(
    private readonly text: string,
    private readonly leaves: readonly LeafBlock[],
    private readonly dialect: Dialect,
  ) {}

  run(): void {
    for (let mark = this.markFrom(0); mark;) mark = this.markFrom(this.read(mark));
  }

  private leafAt(offset: number): LeafBlock {
    const leaf = this.leaves[lastIndexUpTo(this.leaves.length, (index) => this.leaves[index].start, offset)];
    return offset < leaf.end ? leaf : { kind: 'raw', start: offset, end: offset };
  }

  private markFrom(offset: number): Token | undefined {
    const match = matchAt(MARKS, this.text, offset);
    return match ? tokenAt(match.index, match[0]) : undefined;
  }

  /**
   * If a mark begins or stands in literal text (code, a backslash escape or a link's address), returns the offset at
   * which that text ends.
   */
  private literalEnd({ start, end, text }: Token): number | undefined {
    const leaf = this.leafAt(start);
    if (leaf.kind === 'code') return leaf.end;
    if (!/^[\\`\]]/.test(text)) return undefined;
    if (leaf.kind === 'raw') return text === '\\<' ? start + 1 : end;
    if (!text.startsWith('`')) return end;
    const closer = this.text.slice(end, leaf.end).search(new RegExp(`(?<!\`)${text}(?!\`)`));
    return closer < 0 ? end : end + closer + text.length;
  }

  /** Handles one mark, and returns the offset at which the scan goes on. */
  private read(mark: Token): number {
    const { start, end, text } = mark;
    const literalEnd = this.literalEnd(mark);
    if (literalEnd !== undefined) return this.blank(start, literalEnd);
    if (text === '<') return this.readTag(start);
    if (text === '%%') return this.readPercents(mark);
    if (text.startsWith('{') && this.dialect !== 'mdx') return end;
    const { pattern, written } = CLOSERS[text[0]];
    const closer = matchAt(pattern, this.text, text === '<!--' ? start + 2 : end);
    return this.addComment(start, closer ? closer.index + closer[0].length : undefined, `End it with ${written}.`);
  }

  private readTag(start: number): number {
    const tag = matchAt(TAG, this.text, start)?.[0];
    const { kind, end: leafEnd } = this.leafAt(start);
    if (!tag || (kind === 'prose' && start + tag.length > leafEnd))
      return kind === 'prose' ? this.blank(start, start + 1) : start + 1;
    const end = start + tag.length;
    this.edits.push({ start, end, text: asHtml(tag) });
    const name = HOLDS_NO_MARKUP.exec(tag)?.[1];
    return name ? (matchAt(new RegExp(`</${name}`, 'gi'), this.text, end)?.index ?? this.text.length) : end;
  }

  private readPercents({ start, end }: Token): number {
    if (matchAt(AFTER_NUMBER, this.text, start)) {
      this.withPercent = this.leafAt(start);
      return end;
    }
    if (this.withPercent === this.leafAt(start)) {
      const message = 'This %% may end a comment that begins after a number. Write " %%" there, or "\\%%" for text.';
      this.doubts.push({ start, message });
      return end;
    }
    let closer = this.markFrom(end);
    for (let skipped; closer && ((skipped = this.literalEnd(closer)) !== undefined || closer.text !== '%%');)
      closer = this.markFrom(skipped ?? closer.end);
    return this.addComment(start, closer?.end, 'End it with %%, or write \\%% for text.');
  }

  private addComment(start: number, end: number | undefined, advice: string): number {
    if (end === undefined) this.doubts.push({ start, message: `This comment is never closed. ${advice}` });
    else this.comments.push({ start, end });
    return this.blank(start, end ?? this.text.length);
  }

  private blank(start: number, end: number): number {
    this.edits.push(replace({ start, end }, ' '.repeat(end - start)));
    return end;
  }
}

/** `html` has the length of `body`, with blanks in place of code and comments. */
export function markupOf(body: string, dialect: Dialect): { html: string; comments: Span[]; doubts: Doubt[] } {
  const { text, leaves } = blocksOf(body, dialect);
  const scan = new Scan(text, leaves, dialect);
  scan.run();
  return { html: applyEdits(text, scan.edits), comments: scan.comments, doubts: scan.doubts };
}
