import type { MarkdownIt, Token } from 'markdown-it';
import { piecesOf, type HtmlPiece } from './html-pieces';
import type { ExportMessage } from './job';

/** Drops the hidden parts of a lesson from the exported page, so that its HTML source does not give them away. */

const NEVER_SHOWN = ['template', 'script', 'style', 'noscript'];
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)/i;
const WITHOUT_CONTENT = 'area base br col embed hr img input link meta source track wbr'.split(' ');
/** Without an end tag, these elements end at the next one of their kind or with their parent. */
const END_TAG_OPTIONAL = ['p', 'li', 'dt', 'dd', 'tr', 'td', 'th'];

const hides = ({ name, attributes }: HtmlPiece): boolean =>
  NEVER_SHOWN.includes(name) || attributes.has('hidden') || HIDING_STYLE.test(attributes.get('style') ?? '');

/** Tracks what is hidden from token to token, since one hidden element may span many Markdown blocks. */
class Visibility {
  /** The hidden element and those that are open within it. */
  private open: string[] = [];
  private isInComment = false;
  private line = 1;
  private hiddenSince = 1;

  constructor(private readonly warn: (warning: ExportMessage) => void) {}

  private get isHidden(): boolean {
    return this.isInComment || this.open.length > 0;
  }

  /** A paragraph, list or emphasis stays if any of it is shown, even if it starts or ends in hidden text. */
  shownAmong(tokens: readonly Token[]): Token[] {
    const shown: Token[] = [];
    const openers: { index: number; isHidden: boolean }[] = [];
    for (const token of tokens) {
      if (token.map) this.line = token.map[0] + 1;
      if (token.nesting > 0) openers.push({ index: shown.length, isHidden: this.isHidden });
      const opener = token.nesting < 0 ? openers.pop() : undefined;
      if (opener?.isHidden && opener.index === shown.length - 1) shown.pop();
      else if (token.nesting !== 0 || this.stripHidden(token)) shown.push(token);
    }
    return shown;
  }

  finish(): void {
    const message = 'What is hidden here is never closed, so the page leaves out the rest of the lesson.';
    if (this.isHidden) this.warn({ line: this.hiddenSince, message });
  }

  /** Returns whether to keep the token. */
  private stripHidden(token: Token): boolean {
    const wasHidden = this.isHidden;
    if (token.type === 'text' || token.type.startsWith('html_')) token.content = this.afterComment(token.content);
    if (token.type.startsWith('html_')) {
      token.content = this.shownHtml(token.content);
      return token.content !== '';
    }
    if (token.type.endsWith('break')) this.line++;
    token.children &&= this.shownAmong(token.children);
    return token.type === 'inline' ? !wasHidden || Boolean(token.children?.length) : !this.isHidden;
  }

  private afterComment(text: string): string {
    if (!this.isInComment) return text;
    const end = text.indexOf('-->');
    this.isInComment = end < 0;
    return end < 0 ? '' : text.slice(end + '-->'.length);
  }

  private shownHtml(html: string): string {
    let shown = '';
    for (const piece of piecesOf(html)) {
      if (!this.isHidden) this.hiddenSince = this.line;
      if (this.follow(piece)) shown += piece.source;
      this.line += piece.source.split('\n').length - 1;
    }
    return shown;
  }

  /** Updates the open elements and comment, and returns whether the piece is shown. */
  private follow(piece: HtmlPiece): boolean {
    const { kind, name, source } = piece;
    if (kind === 'start') return this.enter(piece);
    if (kind === 'end') return this.leave(name);
    if (kind === 'comment') this.isInComment = source.startsWith('<!--') && !/--!?>$/.test(source);
    else if (this.open[0] === 'style' && HIDING_STYLE.test(source))
      this.warn({ line: this.line, message: 'The page leaves out this style sheet, and so shows what it hides.' });
    return kind === 'text' && !this.isHidden;
  }

  private enter(tag: HtmlPiece): boolean {
    if (this.open.at(-1) === tag.name && END_TAG_OPTIONAL.includes(tag.name)) this.open.pop();
    if (!this.isHidden && !hides(tag)) return true;
    if (!WITHOUT_CONTENT.includes(tag.name)) this.open.push(tag.name);
    return false;
  }

  private leave(name: string): boolean {
    const index = this.open.lastIndexOf(name);
    if (index >= 0) this.open.length = index;
    else if (END_TAG_OPTIONAL.includes(this.open[0])) this.open = [];
    return index < 0 && !this.isHidden;
  }
}

/** Runs before the footnotes are gathered, so that a footnote of hidden text is dropped too. */
export function leaveOutHidden(markdown: MarkdownIt, warn: (warning: ExportMessage) => void): void {
  markdown.core.ruler.before('footnote_tail', 'hidden', (state) => {
    const visibility = new Visibility(warn);
    state.tokens = visibility.shownAmong(state.tokens);
    visibility.finish();
  });
}
