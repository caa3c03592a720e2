import { isLineEnd } from '../text/lines';
import { tokenOf, type Span, type Token } from '../text/spans';
import { MARKUP, mayOpenMarkup } from './markup';
import { DASH, MOVE, RESULT, SHORT_CAPTURE, WORD_LETTERS } from './notation';
import { SPACE, isSpaceAt } from './spaces';
import { TAG_OPENING, readBrokenTag, readClosedTag, type Tag } from './tags';

export type TokenKind = 'tag' | 'number' | 'move' | 'result' | '(' | ')' | '}' | 'word' | 'end';

/** The text of a comment, without its delimiters. */
export interface Comment extends Span {
  isClosed: boolean;
}

const NUMBER = new RegExp(`\\d{1,9}(?:${SPACE}{0,4}[.…]{1,9}){1,3}|\\d{1,9}(?![\\w/]|${DASH})`, 'y');
const REST_OF_LINE = /[^\r\n]*/y;
const WORD = /.[^\s(){};<&]*/sy;
const GLUED = new RegExp(`${MOVE.source}|${RESULT.source}|\\d{1,4}\\.|e\\.?p|N\\b`, 'y');
/** Glyphs, evaluations, punctuation, `e.p.`, the marks for a novelty and a diagram, and `[%clk …]` out of place. */
const ANNOTATION = new RegExp(
  [
    /\$\d+|[!?]+|[<&]|[-+=/#~>.,:^_|±²³µ÷©®°¬«»×‐-‧‼⁇-⁉←-⏿■-◿⟳⨀⩱⩲⯹Δ]+/.source,
    `e\\.?${SPACE}?p\\b\\.?`,
    `(?:T?N|D|RR)(?![\\u00AD\\u200B-\\u200D]?[\\w@${WORD_LETTERS}-])`,
    /\[[%#][^\][\r\n]{0,200}\]/.source,
  ].join('|'),
  'y',
);

const isAlphanumeric = (code: number): boolean =>
  (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);

/**
 * Stands on one token at a time, so that a game costs no object per token.
 * It steps over annotations and escaped lines, and collects the comments and the markup that it passes.
 */
export class Scanner implements Span {
  kind: TokenKind = 'end';
  start: number;
  end: number;
  /** The token, if it is a tag. */
  tag: Tag | undefined;
  /** How many line feeds, or lone carriage returns, stand directly before the token. */
  lineBreaks = 1;
  /** The end of whatever stands before the token. */
  previousEnd: number;
  comments: Comment[] = [];
  markup: Token[] = [];
  readonly text: string;

  constructor(text: string, span: Span) {
    // Cut off, so that no search runs on into later games.
    this.text = text.slice(0, span.end);
    this.start = this.end = this.previousEnd = span.start;
    this.scan(1);
  }

  get token(): string {
    return this.text.slice(this.start, this.end);
  }

  advance(): void {
    this.scan(0);
  }

  /** Jumps to a ")" that ends at an offset. */
  standOnCloser(end: number): void {
    this.kind = ')';
    this.start = end - 1;
    this.end = end;
  }

  /** A scanner of its own on the next token. */
  peek(): Scanner {
    return new Scanner(this.text, { start: this.end, end: this.text.length });
  }

  private scan(lineBreaks: number): void {
    const { text } = this;
    this.tag = undefined;
    this.lineBreaks = lineBreaks;
    for (;;) {
      let at = (this.previousEnd = this.end);
      for (; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (isLineEnd(code)) this.lineBreaks += code === 13 && text.charCodeAt(at + 1) === 10 ? 0 : 1;
        else if (!isSpaceAt(text, at)) break;
      }
      this.start = this.end = at;
      if (mayOpenMarkup(text[at]) && this.take(MARKUP)) {
        this.markup.push(tokenOf(text, this));
        continue;
      }
      const kind = at < text.length ? this.read() : 'end';
      if (kind) {
        this.kind = kind;
        return;
      }
      this.lineBreaks = 0;
    }
  }

  private take(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    const isMatch = pattern.test(this.text);
    if (isMatch) this.end = pattern.lastIndex;
    return isMatch;
  }

  /** Reads on from `start`. It returns undefined for a comment, an annotation or an escaped line, which are skipped. */
  private read(): TokenKind | undefined {
    const first = this.text[this.start];
    if (first >= '1' && first <= '9' && this.take(NUMBER)) return 'number';
    if (first === '(' || first === ')' || first === '}') {
      this.end++;
      return first;
    }
    if (first === '{' || first === ';') return this.skipComment(first);
    if (first === '[' && this.takeTag()) return 'tag';
    if (this.take(MOVE) && this.endsWord()) return 'move';
    if (this.take(RESULT)) return 'result';
    if (first === '0' && this.take(NUMBER)) return 'number';
    if (this.take(first === '%' && this.lineBreaks > 0 ? REST_OF_LINE : ANNOTATION)) return undefined;
    if (first !== '[' && this.lineBreaks > 0 && this.takeTag()) return 'tag';
    if (!this.take(SHORT_CAPTURE)) this.take(WORD);
    return 'word';
  }

  private endsWord(): boolean {
    if (!isAlphanumeric(this.text.charCodeAt(this.end))) return true;
    GLUED.lastIndex = this.end;
    return GLUED.test(this.text);
  }

  private takeTag(): boolean {
    const { text, start } = this;
    // Reading a tag may search to the line's end. That stays cheap, since a broken tag then takes the rest of its line.
    const mayBeBroken = this.lineBreaks > 0 || this.kind === 'tag' || this.take(TAG_OPENING);
    this.tag = mayBeBroken ? (readClosedTag(text, start) ?? readBrokenTag(text, start)) : undefined;
    if (this.tag) this.end = this.tag.end;
    return this.tag !== undefined;
  }

  private skipComment(opener: string): undefined {
    const start = this.start + 1;
    if (opener === ';') {
      this.take(REST_OF_LINE);
      this.comments.push({ start, end: this.end, isClosed: true });
      return;
    }
    const close = this.text.indexOf('}', start);
    this.end = close < 0 ? this.text.length : close + 1;
    this.comments.push({ start, end: close < 0 ? this.end : close, isClosed: close >= 0 });
  }
}
