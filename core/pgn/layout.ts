import { endOfLine, firstLineEndIn } from '../text/lines';
import { minimalEdits, type Edit, type Span } from '../text/spans';
import type { Game } from './game';
import { Scanner, type TokenKind } from './scanner';
import { isSpaceAt } from './spaces';
import { readWrittenGame } from './written-lines';

/** Lays a game's moves out with each variation on lines of its own. Only the white space between them changes. */

const WIDTH = 80;
const INDENT = '  ';
/** Deeper variations are not indented further, so that half of a line is left. */
const MOST_INDENTS = 20;

/** A token or a comment, with the glyphs after it. */
interface Item extends Span {
  kind: TokenKind | '{' | ';';
}

function itemsOf({ text, movetext }: Game): Item[] {
  const scanner = new Scanner(text, movetext);
  const items: Item[] = [];
  for (; scanner.kind !== 'end'; scanner.advance()) items.push({ kind: scanner.kind, start: scanner.start, end: 0 });
  for (const { start } of scanner.comments)
    items.push({ kind: text[start - 1] as '{' | ';', start: start - 1, end: 0 });
  items.sort((a, b) => a.start - b.start);
  for (const [index, item] of items.entries()) {
    item.end = items[index + 1]?.start ?? movetext.end;
    while (isSpaceAt(text, item.end - 1)) item.end--;
  }
  return items;
}

/** Such a line means something to PGN or to us, so the lines round it must stay as they are. */
const DEPENDS_ON_LINES = /^[ \t]*%|fen-(?:ignore|variant|notation)/m;

function canBeLaidOut(game: Game, items: readonly Item[]): boolean {
  const { text, movetext } = game;
  const wouldOpenLine = ({ kind, start }: Item): boolean => kind === 'word' && '%['.includes(text[start]);
  const isPlain = !DEPENDS_ON_LINES.test(text.slice(movetext.start, movetext.end)) && !items.some(wouldOpenLine);
  return isPlain && readWrittenGame(game) !== undefined;
}

/** No line is broken between these two. */
const staysWith = (item: Item, next: Item | undefined): boolean =>
  next !== undefined &&
  item.kind !== ';' &&
  (item.kind === '(' || next.kind === ')' || (item.kind === 'number' && next.kind !== '(') || isGlued(item, next));

const isGlued = (item: Item, next: Item): boolean => item.end === next.start && item.kind !== ')' && next.kind !== '(';

/** The space that two items on one line have between them. */
const spaceBetween = (item: Item, next: Item): string =>
  item.kind === '(' || next.kind === ')' || isGlued(item, next) ? '' : ' ';

/** How much of a line an item takes, together with those that stay with it. */
function widthFrom(text: string, items: readonly Item[], first: number): number {
  let width = 0;
  for (let index = first; width <= WIDTH; index++) {
    const [item, next] = [items[index], items[index + 1]];
    const written = text.slice(item.start, item.end);
    width += endOfLine(written, 0);
    if (/[\r\n]/.test(written) || !staysWith(item, next)) break;
    width += spaceBetween(item, next).length;
  }
  return width;
}

const columnAfter = (column: number, written: string): number => {
  const lastLineEnd = Math.max(written.lastIndexOf('\n'), written.lastIndexOf('\r'));
  return lastLineEnd < 0 ? column + written.length : written.length - lastLineEnd - 1;
};

/** None for a game whose text is not wholly understood. */
export function layoutOf(game: Game): Edit[] {
  const { text } = game;
  const items = itemsOf(game);
  if (!canBeLaidOut(game, items)) return [];
  const lineEnd = firstLineEndIn(text) ?? '\n';
  const edits: Edit[] = [];
  let [depth, column] = [0, 0];
  for (let index = 1; index < items.length; index++) {
    const [previous, item] = [items[index - 1], items[index]];
    column = columnAfter(column, text.slice(previous.start, previous.end));
    depth += Number(item.kind === '(') - Number(previous.kind === ')');
    const space = spaceBetween(previous, item);
    const mustBreak = item.kind === '(' || previous.kind === ')' || previous.kind === ';';
    const breaks =
      !staysWith(previous, item) && (mustBreak || column + space.length + widthFrom(text, items, index) > WIDTH);
    const gap = breaks ? lineEnd + INDENT.repeat(Math.min(depth, MOST_INDENTS)) : space;
    edits.push(...minimalEdits(text.slice(previous.end, item.start), gap, previous.end));
    column = columnAfter(column, gap);
  }
  return edits;
}
