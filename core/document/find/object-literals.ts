import jsTokens from 'js-tokens';
import { tokenAt, type Token } from '../../text/spans';

/** Reads the objects of JSON, JavaScript and TypeScript and the dictionaries of Python, which are all written alike. */

export interface Member {
  key: string;
  /** The text of a string, or the text from the first to the last string of an array. */
  value: Token;
}

/** The text of a `string` is what stands between its quotes. */
export interface CodeToken extends Token {
  kind: 'string' | 'name' | 'other';
}

/** The tokens of source code, without white space and comments. Python's comments begin with "#". */
export function* codeTokensIn(text: string, from = 0): Generator<CodeToken> {
  let end = from;
  let isInComment = false;
  for (const token of jsTokens(text.slice(from))) {
    const { type, value } = token;
    const start = end;
    end += value.length;
    isInComment = type !== 'LineTerminatorSequence' && (isInComment || value[0] === '#');
    if (isInComment || type === 'WhiteSpace' || type === 'LineTerminatorSequence' || type.endsWith('Comment')) continue;
    const isString = (type === 'StringLiteral' || type === 'NoSubstitutionTemplate') && token.closed;
    if (isString) yield { kind: 'string', start: start + 1, end: end - 1, text: value.slice(1, -1) };
    else yield { kind: type === 'IdentifierName' ? 'name' : 'other', start, end, text: value };
  }
}

export const isMark = (token: CodeToken | undefined, marks: string): boolean =>
  token?.kind === 'other' && token.text.length === 1 && marks.includes(token.text);

/** An escape such as "\n" separates two moves. Spaces take its place, so that offsets stay. */
const withoutEscapes = ({ start, text }: Token): Token => tokenAt(start, text.replace(/\\[nrt\r\n]/g, '  '));

const SEVERAL_MOVES = /[a-h][1-8]\S{0,5} .{0,20}[a-h][1-8]/;

/**
 * Joins an array that holds only strings into one token. If a string has several moves, each string may be a line of
 * play of its own, so only the first is used.
 */
function valueOfArray(items: readonly CodeToken[]): Token | undefined {
  const strings = items.filter((item) => !isMark(item, ','));
  if (strings.length === 0 || strings.some(({ kind }) => kind !== 'string')) return undefined;
  const used = strings.some((string) => SEVERAL_MOVES.test(string.text)) ? strings.slice(0, 1) : strings;
  // Whatever stands between the strings, such as a comment, is blanked.
  const parts = used.map(
    (string, index) => ' '.repeat(string.start - (used[index - 1]?.end ?? string.start)) + string.text,
  );
  return tokenAt(used[0].start, parts.join(''));
}

/** The member that some tokens make up, if its whole value is one string or an array of strings. */
function memberOf([key, colon, ...value]: readonly CodeToken[]): Member | undefined {
  if (!isMark(colon, ':') || key.kind === 'other') return undefined;
  const isArray = isMark(value[0], '[(') && isMark(value.at(-1), '])');
  const string = value.length === 1 && value[0].kind === 'string' ? value[0] : undefined;
  const written = isArray ? valueOfArray(value.slice(1, -1)) : string;
  return written && { key: key.text, value: withoutEscapes(written) };
}

/** An object whose end has not been reached yet. */
interface OpenObject {
  members: Member[];
  /** The tokens of the member that is being read. */
  tokens: CodeToken[];
  /** How many square and round brackets are open in that member. */
  depth: number;
}

const newObject = (): OpenObject => ({ members: [], tokens: [], depth: 0 });

/**
 * Reading starts at the first key, because an excerpt of a huge line may begin within a string, and every opening quote
 * would then be taken for a closing one.
 */
const FIRST_KEY = /(?:^|[{,])\s{0,200}(["']?)[\p{L}\w -]{1,40}\1\s*:/mu;

/** The members of each object that ends in the text, which may begin anywhere in its file. */
export function* objectsIn(text: string): Generator<Member[]> {
  const outer: OpenObject[] = [];
  let open = newObject();
  for (const token of codeTokensIn(text, Math.max(text.search(FIRST_KEY), 0))) {
    if (isMark(token, '}') || (isMark(token, ',') && open.depth <= 0)) {
      const member = memberOf(open.tokens);
      if (member) open.members.push(member);
      open.tokens = [];
      open.depth = 0;
    } else {
      open.tokens.push(token);
      open.depth += Number(isMark(token, '[(')) - Number(isMark(token, '])'));
    }
    if (isMark(token, '{')) {
      outer.push(open);
      open = newObject();
    } else if (isMark(token, '}')) {
      yield open.members;
      open = outer.pop() ?? newObject();
    }
  }
}
