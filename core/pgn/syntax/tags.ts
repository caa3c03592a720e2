import { endOfLine } from '../../text/lines';
import { matchAt, tokenAt, type Span, type Token } from '../../text/spans';
import { isDoubleZero } from '../notation';
import { withoutMarkup } from './markup';
import { SPACE } from './spaces';

/** A tag pair, from bracket to bracket. */
export interface Tag extends Span {
  name: Token;
  /** What stands between the quotes, with its escapes. */
  value: Token;
  isWellFormed: boolean;
  /** True if the tag breaks off where another game's first tag begins, as in `[White "Mor[Event "Paris"]`. */
  isCutShort?: boolean;
}

/** The tags that decide how a game is read. */
export const NAMES_THAT_SET_UP = ['FEN', 'SetUp', 'Variant', 'CurrentPosition'];

/** The standard allows a line end between the parts of a tag, though not within its value. */
const BETWEEN = `${SPACE}*(?:(?:\\r\\n?|\\n)${SPACE}*)?`;
/** A tag may break in three places: after "[", after its name, and before "]". */
export const MOST_TAG_LINES = 4;
const SIGN = `(?:[:=]${SPACE}*)?`;
const GAP = `${SPACE}*${SIGN}`;
// The letters are listed as ranges, since `\p{L}` needs the `u` flag, with which a very long value overflows the stack.
const openingWith = (quote: string): string =>
  `(\\[${BETWEEN})([\\wÀ-ɏΑ-ѿ][\\wÀ-ɏΑ-ѿ+#=:-]*)(${BETWEEN}${SIGN}${quote})`;
const closingWith = (quote: string): string => `(${quote}${BETWEEN}\\])`;
const OPENING = openingWith('"');
const CLOSING = closingWith('"');
/** What word processors, web pages and programmers write for the straight double quote. */
export const OTHER_QUOTE = /[“”„‟«»″＂‘’‚]|''?|&(?:quot|[lr]dquo|#34|#822[01]);/;
const ANY_QUOTE = `(?:"|${OTHER_QUOTE.source})`;
const MISQUOTED = new RegExp(openingWith(ANY_QUOTE) + /([^\]\r\n]{0,300}?)/.source + closingWith(ANY_QUOTE), 'y');
const ESCAPED = new RegExp(OPENING + /([^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,200})/.source + CLOSING, 'y');
// Many programs do not escape quotes and backslashes.
const UNESCAPED = new RegExp(OPENING + /([^\r\n]*?)/.source + CLOSING, 'y');
const BROKEN_OPENING = new RegExp(
  `(\\[${SPACE}*(?=[A-Z]|\\w[\\w+#=:-]*${SPACE}*["“”„'])|(?=[A-Z]\\w*${SPACE}+"[^\\r\\n]*"\\]))([\\w+#=:-]+)${GAP}["“”„'‘]?`,
  'y',
);
// The standard allows ":" and "=" in a name, so they count as a slip only after a name that sets up the game.
const NAME_BEFORE_SIGN = new RegExp(`^(?:${NAMES_THAT_SET_UP.join('|')})(?=[:=]+$)`, 'i');
const FOREIGN_TO_FRAME = /[^ \t\r\n"[\]]/;
/** Where a download or a copy broke off within a tag, the next game's first tag follows on the same line. */
const NEXT_TAG = /\[[A-Z]\w* "[^"\r\n]*"\]$/;

/** Where a tag with a quoted value begins. */
export const TAG_OPENING = new RegExp(OPENING, 'y');
const WRAPPED_REST = /(?:\r\n?|\n)(?![ \t]*(?:\[|\w+ "))[^\r\n]*"\]/y;

const nameToken = (text: string, start: number): Token => tokenAt(start, NAME_BEFORE_SIGN.exec(text)?.[0] ?? text);

/** Cuts a tag short where another begins within its value: `[White "Mor[Event "Paris"]`. */
function upToNextTag(text: string, tag: Tag): Tag {
  const { value } = tag;
  const inner = value.text.includes('[') ? text.slice(value.start, tag.end).search(NEXT_TAG) : -1;
  if (inner < 0) return tag;
  const written = value.text.slice(0, inner).replace(/"$/, '');
  const end = value.start + inner;
  return { ...tag, end, value: tokenAt(value.start, written), isWellFormed: false, isCutShort: true };
}

/** Reads a tag that has both quotes and both brackets. With curly quotes, an odd space or a colon it is ill-formed. */
export function readClosedTag(text: string, start: number): Tag | undefined {
  const match = matchAt(ESCAPED, text, start) ?? matchAt(MISQUOTED, text, start) ?? matchAt(UNESCAPED, text, start);
  if (!match) return undefined;
  const [whole, opening, written, gap, content, closing] = match;
  const name = nameToken(written, start + opening.length);
  const value = tokenAt(name.start + written.length + gap.length, content);
  const isWellFormed = name.text === written && !FOREIGN_TO_FRAME.test(opening + gap + closing);
  return upToNextTag(text, { start, end: start + whole.length, name, value, isWellFormed });
}

/**
 * Reads a tag that lacks a quote or a bracket, or whose value is wrapped onto a second line. The tag takes up the rest
 * of its line, so no other tag can follow it there.
 */
export function readBrokenTag(text: string, start: number): Tag | undefined {
  const opening = matchAt(BROKEN_OPENING, text, start);
  if (!opening) return undefined;
  const valueStart = start + opening[0].length;
  let end = start + withoutMarkup(text.slice(start, endOfLine(text, start))).trimEnd().length;
  if (text[end - 1] !== ']') end += matchAt(WRAPPED_REST, text, end)?.[0].length ?? 0;
  const closing = /["“”'’]?[ \t]?\]?$/.exec(text.slice(Math.max(valueStart, end - 3), end))?.[0] ?? '';
  const value = tokenAt(Math.min(valueStart, end), text.slice(valueStart, end - closing.length));
  const name = nameToken(opening[2], start + opening[1].length);
  return upToNextTag(text, { start, end, name, value, isWellFormed: false });
}

const isNamed = (tag: Tag, name: string): boolean =>
  tag.name.text.length === name.length && tag.name.text.toLowerCase() === name.toLowerCase();

/** The first tag with that name, whether it is written in upper or lower case. */
export const tagNamed = (tags: readonly Tag[], name: string): Tag | undefined => tags.find((tag) => isNamed(tag, name));

export const tagsNamed = (tags: readonly Tag[], name: string): Tag[] => tags.filter((tag) => isNamed(tag, name));

export const haveSameValue = (a: Tag, b: Tag): boolean => a.value.text.trim() === b.value.text.trim();

/** Whether a tag comes again with another value. */
export const isContradicted = (tags: readonly Tag[], name: string): boolean =>
  tagsNamed(tags, name).some((tag, _, [first]) => !haveSameValue(tag, first));

/** Some organisers end a game that both sides forfeit with "0-0". */
export const isForfeited = (tags: readonly Tag[]): boolean =>
  isDoubleZero(tagNamed(tags, 'Result')?.value.text.trim() ?? '');

/** Programs write "?", "??" or "-" for what they do not know, also for a part of a name: "Morphy, ?". */
function knownValue(tags: readonly Tag[], name: string): string {
  const parts = tagNamed(tags, name)?.value.text.split(',') ?? [];
  const known = parts.filter((part) => /[^\s?.-]/.test(part)).join(',');
  return known.trim().replace(/\\(["\\])/g, '$1');
}

/** "White – Black, Event", with as much of it as is known. */
export function titleOf(tags: readonly Tag[]): string {
  const players = [knownValue(tags, 'White'), knownValue(tags, 'Black')].filter(Boolean).join(' – ');
  return [players, knownValue(tags, 'Event')].filter(Boolean).join(', ');
}
