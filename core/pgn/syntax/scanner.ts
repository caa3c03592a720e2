import { isLineEnd } from '../../text/lines';
import type { Span } from '../../text/spans';
import { DASH, MOVE, RESULT, SHORT_CAPTURE, WORD_LETTERS } from '../notation';
import { MARKUP, mayOpenMarkup } from './markup';
import { SPACE, isSpaceAt } from './spaces';
import { TAG_OPENING, readBrokenTag, readClosedTag, type Tag } from './tags';
import type { Aside } from './tree';

/** Cuts PGN into tokens. Only the parser uses it. */

type TokenKind = 'tag' | 'number' | 'move' | 'result' | '(' | ')' | '}' | 'word' | 'end';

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

const NO_ASIDES: readonly Aside[] = [];

/** Stands on one token at a time, and holds the asides that it has passed on the way to it. */
export class Scanner implements Span {
  kind: TokenKind = 'end';
  start: number;
  end: number;
  /** The name and value of the current token, if that token is a tag. */
  tag: Tag | undefined;
  /** How many line feeds, or lone carriage returns, stand directly before the token. */
  lineBreaks = 1;
  /** The end of whatever stands before the token. */
  previousEnd: number;
  asides = NO_ASIDES;
  readonly text: string;

  constructor(text: string, span: Span) {
    // The text is cut off, so that no search runs on into later games.
    this.text = text.slice(0, span.end);
    this.start = this.end = this.previousEnd = span.start;
    this.scan(1);
  }

  get token(): string {
    return this.text.slice(this.start, this.end);
  }

  get space(): string {
    return this.text.slice(this.previousEnd, this.start);
  }

  advance(): void {
    this.scan(0);
  }

  private scan(lineBreaks: number): void {
    const { text } = this;
    let asides: Aside[] | undefined;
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
      const kind = at < text.length ? this.read() : 'end';
      if (kind !== 'comment' && kind !== 'glyph' && kind !== 'escape' && kind !== 'markup') {
        this.kind = kind;
        this.asides = asides ?? NO_ASIDES;
        return;
      }
      (asides ??= []).push({ kind, start: at, end: this.end, text: this.token, space: this.space });
      // A tag after markup such as "<p>" still opens its line.
      if (kind !== 'markup') this.lineBreaks = 0;
    }
  }

  private take(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    const isMatch = pattern.test(this.text);
    if (isMatch) this.end = pattern.lastIndex;
    return isMatch;
  }

  private read(): TokenKind | Aside['kind'] {
    const first = this.text[this.start];
    if (mayOpenMarkup(first) && this.take(MARKUP)) return 'markup';
    if (first >= '1' && first <= '9' && this.take(NUMBER)) return 'number';
    if (first === '(' || first === ')' || first === '}') {
      this.end++;
      return first;
    }
    if (first === '{' || first === ';') return this.takeComment(first);
    if (first === '[' && this.takeTag()) return 'tag';
    if (this.take(MOVE) && this.endsWord()) return 'move';
    if (this.take(RESULT)) return 'result';
    if (first === '0' && this.take(NUMBER)) return 'number';
    if (first === '%' && this.lineBreaks > 0 && this.take(REST_OF_LINE)) return 'escape';
    if (this.take(ANNOTATION)) return 'glyph';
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

  private takeComment(opener: string): 'comment' {
    if (opener === ';') this.take(REST_OF_LINE);
    else this.end = this.text.indexOf('}', this.start) + 1 || this.text.length;
    return 'comment';
  }
}
