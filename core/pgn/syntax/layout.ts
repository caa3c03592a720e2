import { endOfLine, firstLineEndIn } from '../../text/lines';
import { minimalEdits, type Edit, type Span } from '../../text/spans';
import { plyOf, readNumber } from './numbers';
import { closerOf, flattened, type Aside, type GameSyntax, type NodeKind, type SyntaxNode } from './tree';

/** Lays a game's moves out with each variation on lines of its own. Only the white space between them changes. */

/** The PGN standard allows a line fewer than 80 characters. */
const WIDTH = 79;
const INDENT = '  ';
/** Deeper variations are not indented further, so that half of a line is left. */
const MOST_INDENTS = 20;

/** A node or a comment, with the glyphs after it. */
interface LayoutItem extends Span {
  kind: NodeKind | '{' | ';';
}

function layoutItemsOf({ moves, start }: GameSyntax): LayoutItem[] {
  const items: LayoutItem[] = [];
  for (const node of flattened(moves)) {
    for (const aside of node.asides.filter((own) => own.start >= start)) {
      if (aside.kind === 'comment') items.push({ ...aside, kind: aside.text[0] === '{' ? '{' : ';' });
      else if (items.length > 0) items[items.length - 1].end = aside.end;
    }
    if (node.kind !== 'end') items.push({ kind: node.kind, start: node.start, end: node.end });
  }
  return items;
}

/**
 * Matches punctuation that the scanner takes for a glyph although it is no evaluation, such as git's "=======", a ruled
 * line or a programmer's "//".
 */
const NOT_AN_EVALUATION = /^[^\w[]{4}|\/\//;
const DIRECTIVE = /fen-(?:ignore|variant|notation)/;

/**
 * Whether an aside keeps its meaning when the line breaks round it change. A "%" line and a directive such as
 * `fen-ignore` do not, and markup and stray punctuation might not.
 */
function isMovable({ kind, text }: Aside): boolean {
  if (kind === 'comment') return !DIRECTIVE.test(text) && (text[0] === ';' || text.endsWith('}'));
  return kind === 'glyph' && !NOT_AN_EVALUATION.test(text);
}

/** Whether a line holds only moves, whose numbers rise, and closed variations that each follow a move. */
function isUnderstood(nodes: readonly SyntaxNode[]): boolean {
  let lastPly = -Infinity;
  return nodes.every((node, index) => {
    const { kind, asides, inner } = node;
    if (!asides.every(isMovable)) return false;
    if (kind === 'variation')
      return index > 0 && nodes[index - 1].kind !== 'number' && closerOf(node) !== undefined && isUnderstood(inner);
    if (kind !== 'number') return kind !== 'word' && kind !== 'stray' && kind !== 'too-deep';
    const { value, color } = readNumber(node);
    const rises = plyOf(value, color) > lastPly;
    lastPly = plyOf(value, color);
    return rises;
  });
}

/** Whether two neighbouring items must stay on one line, as a move number and its move must. */
const staysWith = (item: LayoutItem, next: LayoutItem | undefined): boolean =>
  next !== undefined &&
  item.kind !== ';' &&
  (item.kind === 'variation' ||
    next.kind === 'closer' ||
    (item.kind === 'number' && next.kind !== 'variation') ||
    isGlued(item, next));

const isGlued = (item: LayoutItem, next: LayoutItem): boolean =>
  item.end === next.start && item.kind !== 'closer' && next.kind !== 'variation';

/** The space that two items on one line have between them. */
const spaceBetween = (item: LayoutItem, next: LayoutItem): string =>
  item.kind === 'variation' || next.kind === 'closer' || isGlued(item, next) ? '' : ' ';

/** How much of a line an item takes, together with those that stay with it. */
function widthFrom(text: string, items: readonly LayoutItem[], first: number): number {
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

/**
 * The edits that lay a game's moves out. There are none if its text is not wholly understood, or if its move numbers
 * start again, as they do in a list of openings.
 */
export function layoutOf(game: GameSyntax): Edit[] {
  if (!isUnderstood(game.moves)) return [];
  const { text } = game;
  const items = layoutItemsOf(game);
  const lineEnd = firstLineEndIn(text) ?? '\n';
  const edits: Edit[] = [];
  let [depth, column] = [0, 0];
  for (let index = 1; index < items.length; index++) {
    const [previous, item] = [items[index - 1], items[index]];
    column = columnAfter(column, text.slice(previous.start, previous.end));
    depth += Number(item.kind === 'variation') - Number(previous.kind === 'closer');
    const space = spaceBetween(previous, item);
    const mustBreak = item.kind === 'variation' || previous.kind === 'closer' || previous.kind === ';';
    const breaks =
      !staysWith(previous, item) && (mustBreak || column + space.length + widthFrom(text, items, index) > WIDTH);
    const gap = breaks ? lineEnd + INDENT.repeat(Math.min(depth, MOST_INDENTS)) : space;
    edits.push(...minimalEdits(text.slice(previous.end, item.start), gap, previous.end));
    column = columnAfter(column, gap);
  }
  return edits;
}
