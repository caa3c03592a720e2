/** What comes along with a game that is copied from a web page, a forum or a chat. */

/** "<br" counts even without its ">", or else "br" would be taken for a mistyped move. */
const HTML_TAG = /<[/!?]?(?:[a-z:]{1,10}|h[1-6]|--)(?:[ \t][^<>{}\r\n]{0,300})?\/?>|<br\b/;
const HTML_ENTITY = /&(?:[a-z]{2,8}\d{0,2}|#\d{1,6}|#x[\da-f]{1,5});/;
const FORUM_TAG = /\[\/?(?:pgn|code|quote|[biu])\]/;
/** Matches a fence's backticks, and "**" only where it touches a word, since a lone "*" is a game's result. */
const MARKDOWN = /(?<!\*)\*\*(?=\w)|(?<=[\w+#!?.])\*\*(?!\*)|```(?:pgn)?/;

const SOURCE = [HTML_TAG, HTML_ENTITY, FORUM_TAG, MARKDOWN].map(({ source }) => source).join('|');

export const MARKUP = new RegExp(SOURCE, 'iy');
const ANYWHERE = new RegExp(SOURCE, 'gi');

/** A quick test of the first character, so that few tokens need to be matched against `MARKUP`. */
export const mayOpenMarkup = (first: string): boolean =>
  first === '<' || first === '&' || first === '[' || first === '*' || first === '`';

/** Replaces the markup in a line with as many spaces, so that the offsets of the other text stay the same. */
export const withoutMarkup = (line: string): string =>
  /[<&`]|\*\*|\[\/?[a-z]/.test(line) ? line.replace(ANYWHERE, (markup) => ' '.repeat(markup.length)) : line;
