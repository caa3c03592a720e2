import type { Token } from '../fen/types';
import { lineAround, matchAt, trimmed, type Span } from '../text';

/** A tag pair, from bracket to bracket. */
export interface Tag extends Span {
  name: Token;
  /** What stands between the quotes, with its escapes. */
  value: Token;
  isWellFormed: boolean;
}

// Letters by range: with the `u` flag a very long value would overflow the stack.
const OPENING = /(\[[ \t]*)([\wÀ-ɏΑ-ѿ][\wÀ-ɏΑ-ѿ+#=:-]*)([ \t]*")/.source;
const ESCAPED = new RegExp(OPENING + /([^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,200})"[ \t]*\]/.source, 'y');
// Many programs do not escape quotes and backslashes.
const UNESCAPED = new RegExp(OPENING + /([^\r\n]*?)"[ \t]*\]/.source, 'y');
const BROKEN_OPENING =
  /(\[[ \t]*(?=[A-Z]|\w[\w+#=:-]*[ \t]*["“”„'])|(?=[A-Z]\w*[ \t]+"[^\r\n]*"\]))([\w+#=:-]+)[ \t]*["“”„'‘]?/y;
const WRAPPED_REST = /(?:\r\n?|\n)(?![ \t]*(?:\[|\w+ "))[^\r\n]*"\]/y;

const token = (text: string, start: number): Token => ({ start, end: start + text.length, text });

export function readWellFormedTag(text: string, start: number): Tag | undefined {
  const match = matchAt(ESCAPED, text, start) ?? matchAt(UNESCAPED, text, start);
  if (!match) return undefined;
  const name = token(match[2], start + match[1].length);
  const value = token(match[4], name.end + match[3].length);
  return { start, end: start + match[0].length, name, value, isWellFormed: true };
}

/** A tag that lacks a quote or a bracket, or is wrapped. It takes the rest of its line, so it must be first on it. */
export function readBrokenTag(text: string, start: number): Tag | undefined {
  const opening = matchAt(BROKEN_OPENING, text, start);
  if (!opening) return undefined;
  const valueStart = start + opening[0].length;
  let { end } = trimmed(text, { start, end: lineAround(text, start).end });
  if (text[end - 1] !== ']') end += matchAt(WRAPPED_REST, text, end)?.[0].length ?? 0;
  const closing = /["“”'’]?[ \t]?\]?$/.exec(text.slice(Math.max(valueStart, end - 3), end))?.[0] ?? '';
  const value = token(text.slice(valueStart, end - closing.length), Math.min(valueStart, end));
  return { start, end, name: token(opening[2], start + opening[1].length), value, isWellFormed: false };
}

/** The tag of that name, in any case. */
export function tagNamed(tags: readonly Tag[], name: string): Tag | undefined {
  return tags.find((tag) => tag.name.text.length === name.length && tag.name.text.toLowerCase() === name.toLowerCase());
}

function knownValue(tags: readonly Tag[], name: string): string | undefined {
  const value = tagNamed(tags, name)?.value.text.trim();
  return value && value !== '?' && value !== '-' ? value.replace(/\\(["\\])/g, '$1') : undefined;
}

/** "White – Black, Event", with as much of it as is known. */
export function titleOf(tags: readonly Tag[]): string {
  const white = knownValue(tags, 'White');
  const black = knownValue(tags, 'Black');
  const players = (white ?? black) && `${white ?? '?'} – ${black ?? '?'}`;
  return [players, knownValue(tags, 'Event')].filter(Boolean).join(', ') || 'Game';
}
