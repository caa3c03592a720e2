import type { Token } from 'markdown-it';
import { escapeMarkup } from '../draw/markup';
import type { Game } from '../pgn/game';
import { lastIndexUpTo } from '../text/binary-search';
import { piecesOf } from './html-pieces';

/** Finds the paragraphs whose moves solve a puzzle, so that a worksheet's solutions keep the writer's own words. */

/** A run in prose that belongs to a puzzle. Its line counts from 0. */
export interface OwnedRun {
  line: number;
  game: Game;
  puzzle: object;
}

/** A paragraph, heading or row, as HTML for each of its lines. */
interface Paragraph {
  firstLine: number;
  lines: string[];
}

function linesOfHtml(html: string): string[] {
  const texts = piecesOf(html).map(({ kind, source }) => (kind === 'text' ? source : source.replace(/[^\n]/g, '')));
  return texts.join('').replace(/[<>]/g, escapeMarkup).split('\n');
}

/**
 * Returns each line of a block as HTML, keeping only its words and their emphasis. Emphasis may span a line break, so
 * each stretch of text gets tags of its own, and any line can be printed alone.
 */
function linesOf({ children, content }: Token): string[] {
  if (!children) return linesOfHtml(content);
  const [lines, open] = [[''], [] as string[]];
  for (const { type, tag, nesting, content: words } of children) {
    if (type.endsWith('break')) lines.push('');
    else if ((tag === 'strong' || tag === 'em') && nesting > 0) open.push(tag);
    else if (tag === 'strong' || tag === 'em') open.pop();
    else if (words && (type === 'text' || type === 'code_inline'))
      lines[lines.length - 1] += open.reduce((inner, name) => `<${name}>${inner}</${name}>`, escapeMarkup(words));
  }
  return lines;
}

/**
 * Returns the paragraphs in the order of their lines. Markdown takes the "1." of a first move for a list's number, so
 * that number is put back into the text.
 */
function paragraphsOf(tokens: readonly Token[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let [firstLine, number] = [0, ''];
  for (const token of tokens) {
    firstLine = token.map?.[0] ?? firstLine;
    if (token.type === 'list_item_open') number = token.info && `${token.info}${token.markup} `;
    if (token.type !== 'inline' && token.type !== 'html_block') continue;
    const [first, ...others] = linesOf(token);
    const row = paragraphs.at(-1)?.firstLine === firstLine ? paragraphs.pop()?.lines : undefined;
    paragraphs.push({ firstLine, lines: [[...(row ?? []), number + first].join(' '), ...others] });
    number = '';
  }
  return paragraphs.sort((a, b) => a.firstLine - b.firstLine);
}

/**
 * Maps each run to the HTML that is printed for it among the solutions. A puzzle's first run in a paragraph gets the
 * whole paragraph, or only that puzzle's lines if the paragraph has the moves of other puzzles too. Its later runs
 * there get the empty string, so that nothing is printed twice. A run in no paragraph gets no entry.
 */
export function solutionTexts(tokens: readonly Token[], runs: readonly OwnedRun[]): Map<Game, string> {
  const paragraphs = paragraphsOf(tokens);
  const paragraphAt = (line: number): Paragraph | undefined => {
    const paragraph = paragraphs[lastIndexUpTo(paragraphs.length, (index) => paragraphs[index].firstLine, line)];
    return paragraph && line < paragraph.firstLine + paragraph.lines.length ? paragraph : undefined;
  };
  const placed = runs.map((run) => ({ ...run, paragraph: paragraphAt(run.line) }));
  const openers = placed.filter(
    ({ puzzle, paragraph }, index) => puzzle !== placed[index - 1]?.puzzle || paragraph !== placed[index - 1].paragraph,
  );
  const keys = new Map(placed.flatMap(({ game, paragraph }) => (paragraph ? [[game, '']] : [])));
  openers.forEach(({ line, game, paragraph }, index) => {
    if (!paragraph) return;
    const [previous, next] = [openers[index - 1], openers[index + 1]];
    const from = previous?.paragraph === paragraph ? line - paragraph.firstLine : 0;
    const to = next?.paragraph === paragraph ? Math.max(next.line - paragraph.firstLine, from + 1) : undefined;
    keys.set(game, paragraph.lines.slice(from, to).join(' ').trim());
  });
  return keys;
}
