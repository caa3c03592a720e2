import { createScanner } from 'jsonc-parser';
import { tokenOf, type Token } from '../../text/spans';

/** The objects in a stretch of JSON, which may begin and end anywhere in its file. */

export interface Member {
  key: string;
  /** What stands between the quotes of a string, or from the first to the last string of an array of words. */
  value: Token;
}

/** An object or an array that is being read. */
interface Open {
  members: Member[];
  /** In an object: the key whose value comes next. */
  key?: string;
  /** In an array: its strings so far. Undefined once it has held anything else. */
  strings?: Token[];
}

/** Text before the first key may begin within a string, which would turn all quotes inside out. */
const FIRST_KEY = /(?:^|[{,])\s{0,200}"[\w -]{1,40}"\s*:/m;

/** Strings of several moves may each be a line of its own, so only the first of those counts. */
function valueOfArray(text: string, strings: readonly Token[]): Token {
  const last = strings.some((string) => /[a-h][1-8]\S{0,5} .{0,20}[a-h][1-8]/.test(string.text))
    ? 0
    : strings.length - 1;
  return tokenOf(text, { start: strings[0].start, end: strings[last].end });
}

/** The members of each object that ends in the text, without those that hold numbers or other objects. */
export function* objectsIn(text: string): Generator<Member[]> {
  const scanner = createScanner(text, true);
  scanner.setPosition(Math.max(text.search(FIRST_KEY), 0));
  const outer: Open[] = [];
  let open: Open = { members: [] };
  let string: Token | undefined;
  function add(value: Token): void {
    if (open.key !== undefined) open.members.push({ key: open.key, value });
    else open.strings?.push(value);
  }
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const mark = text[start];
    if (mark === '"') add((string = tokenOf(text, { start: start + 1, end: scanner.getPosition() - 1 })));
    else if (mark === ':') open.key = string?.text;
    else if (mark === ',') open.key = undefined;
    else if (mark === '}' || mark === ']') {
      const { members, strings } = open;
      open = outer.pop() ?? { members: [] };
      if (mark === '}') yield members;
      else if (strings?.length) add(valueOfArray(text, strings));
    } else {
      open.strings = undefined;
      if (mark !== '{' && mark !== '[') continue;
      outer.push(open);
      open = { members: [], strings: mark === '[' ? [] : undefined };
    }
  }
}
