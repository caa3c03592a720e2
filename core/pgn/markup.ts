/** What comes along with a game that is copied from a web page, a forum or a chat. */

/** "<br" counts even if it is cut short, since it is one key from a move. */
const HTML_TAG = /<[/!?]?(?:[a-z:]{1,10}|h[1-6]|--)(?:[ \t][^<>{}\r\n]{0,300})?\/?>|<br\b/;
const HTML_ENTITY = /&(?:[a-z]{2,8}\d{0,2}|#\d{1,6}|#x[\da-f]{1,5});/;
const FORUM_TAG = /\[\/?(?:pgn|code|quote|[biu])\]/;
/** Bold that touches a word, since a star alone is a result; and the line of a fence. */
const MARKDOWN = /(?<!\*)\*\*(?=\w)|(?<=[\w+#!?.])\*\*(?!\*)|```(?:pgn)?/;

const SOURCE = [HTML_TAG, HTML_ENTITY, FORUM_TAG, MARKDOWN].map(({ source }) => source).join('|');

export const MARKUP = new RegExp(SOURCE, 'iy');
const ANYWHERE = new RegExp(SOURCE, 'gi');

/** A test that spares nearly every token the pattern. */
export const mayOpenMarkup = (first: string): boolean =>
  first === '<' || first === '&' || first === '[' || first === '*' || first === '`';

/** With spaces in the place of markup, so that offsets stay. */
export const withoutMarkup = (line: string): string =>
  /[<&`]|\*\*|\[\/?[a-z]/.test(line) ? line.replace(ANYWHERE, (markup) => ' '.repeat(markup.length)) : line;
