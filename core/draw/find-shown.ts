import type { Token } from 'markdown-it';

/**
 * Finds where a word of a Markdown source ends up among the tokens, which know their lines but no columns. Words are
 * matched by counting: the third "e4" in a paragraph's source is the third "e4" in its tokens. If the source and the
 * tokens do not have the word equally often, it is not found.
 */

export const TEXT_TOKENS = ['text', 'code_inline', 'html_block'];

/** A paragraph, a heading, a table's row or a block of HTML. */
export interface Passage {
  from: number;
  /** The line after its last. */
  to: number;
  tokens: Token[];
}

export function passagesOf(tokens: readonly Token[]): Passage[] {
  const passages: Passage[] = [];
  const around: Token['map'][] = [];
  for (const token of tokens) {
    // A table's cell has no lines of its own.
    const map = token.map ?? around.at(-1) ?? null;
    if (token.nesting > 0) around.push(map);
    if (token.nesting < 0) around.pop();
    if (!map || !['inline', 'html_block'].includes(token.type)) continue;
    const own = (token.children ?? [token]).filter(({ type }) => TEXT_TOKENS.includes(type));
    const earlier = passages.at(-1)?.from === map[0] ? passages.pop() : undefined;
    passages.push({ from: map[0], to: map[1], tokens: [...(earlier?.tokens ?? []), ...own] });
  }
  return passages;
}

const COMMENT = String.raw`<!--[^]*?(?:-->|$)`;
const WITHOUT_MARKUP = String.raw`<(script|style|textarea|title|select|svg)\b[^]*?(?:</\1>|$)`;
const TAG = String.raw`<(?!\w+://)/?[a-z](?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*>?`;
const IMAGE_OR_NOTE = String.raw`(?:!\[|\[\^)[^[\]]*\]`;
const LINK_TARGET = String.raw`(?<=\])(?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])`;
const NO_TEXT = new RegExp([COMMENT, WITHOUT_MARKUP, TAG, IMAGE_OR_NOTE, LINK_TARGET].join('|'), 'gi');

const onlyText = (source: string): string => source.replace(NO_TEXT, ({ length }) => ' '.repeat(length));

function offsetsOf(word: string, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) offsets.push(at);
  return offsets;
}

export interface RenderedToken {
  token: Token;
  start: number;
}

/**
 * Returns a function that finds the token which shows a word, and the word's start in that token. The function takes
 * the word and its offset in `source`, which is the text of the tokens' lines.
 */
export function finderAmong(
  tokens: readonly Token[],
  source: string,
): (word: string, offset: number) => RenderedToken | undefined {
  const [written, texts] = [onlyText(source), tokens.map(({ content }) => onlyText(content))];
  const known = new Map<string, Map<number, RenderedToken>>();
  function pairsOf(word: string): Map<number, RenderedToken> {
    const offsets = offsetsOf(word, written);
    const shown = tokens.flatMap((token, index) => offsetsOf(word, texts[index]).map((start) => ({ token, start })));
    return new Map(offsets.length === shown.length ? offsets.map((offset, index) => [offset, shown[index]]) : []);
  }
  return (word, offset) => {
    if (!known.has(word)) known.set(word, pairsOf(word));
    return known.get(word)?.get(offset);
  };
}
