import { Tokenizer, TokenizerMode, type Token } from 'parse5';

/** Splits HTML into tags, comments and text as a browser does. Markdown yields only fragments, so no tree is built. */

export interface HtmlPiece {
  kind: 'start' | 'end' | 'comment' | 'text';
  /** The piece's text, exactly as it is written. */
  source: string;
  /** A tag's name, in lower case. */
  name: string;
  attributes: ReadonlyMap<string, string>;
}

const HOLDS_NO_TAGS = ['script', 'style'];

export function piecesOf(html: string): HtmlPiece[] {
  const pieces: HtmlPiece[] = [];
  let done = 0;
  function addUpTo(end: number, kind: HtmlPiece['kind'], tag?: Token.TagToken): void {
    const attributes = new Map(tag?.attrs.map(({ name, value }) => [name, value]));
    if (end > done) pieces.push({ kind, source: html.slice(done, end), name: tag?.tagName ?? '', attributes });
    done = end;
  }
  function add(kind: HtmlPiece['kind'], token: Token.TagToken | Token.CommentToken): void {
    addUpTo(token.location?.startOffset ?? done, 'text');
    addUpTo(token.location?.endOffset ?? done, kind, 'tagName' in token ? token : undefined);
  }
  const ignore = (): void => {};
  const tokenizer: Tokenizer = new Tokenizer(
    { sourceCodeLocationInfo: true },
    {
      onStartTag(tag): void {
        add('start', tag);
        if (HOLDS_NO_TAGS.includes(tag.tagName)) tokenizer.state = TokenizerMode.RAWTEXT;
      },
      onEndTag: (tag) => add('end', tag),
      onComment: (comment) => add('comment', comment),
      onEof: () => addUpTo(html.length, 'text'),
      onDoctype: ignore,
      onCharacter: ignore,
      onNullCharacter: ignore,
      onWhitespaceCharacter: ignore,
    },
  );
  tokenizer.write(html, true);
  return pieces;
}
