import type { Env, MarkdownIt, Token } from 'markdown-it';
import { splitLines } from '../text/lines';
import { applyEdits, replace, type Span } from '../text/spans';
import { blanked } from './markup-scan';

/** Cuts hidden spans out of Markdown. What remains keeps its block structure, and each line is traced to its source. */

export interface Remainder {
  text: string;
  /** For each line of `text`, the line of the source on which it begins. Both count from 0. */
  origins: number[];
}

const HAS_TEXT = /[^\s>]/;

/**
 * Returns the invisible HTML that replaces a cut span at the start of a line, or undefined if the whole line is to be
 * dropped. `rest` is what follows the span on that line.
 */
function standInFor(cut: string, rest: string): string | undefined {
  // Without a tag before it, the rest of "%% Why? %% 2. Nf3" would be a list.
  if (HAS_TEXT.test(rest)) return '<wbr/>';
  // A line of HTML separates the Markdown blocks around it, so an empty comment keeps them apart. A `%%` or MDX comment
  // may stand between the lines of one paragraph or table, so its line is dropped.
  return cut.startsWith('<') ? '<!---->' : undefined;
}

export function cutOut(source: string, spans: readonly Span[]): Remainder {
  const lines: { text: string; origin: number }[] = [];
  let [line, next] = [0, 0];
  const rows = splitLines(source);
  for (let offset = 0; line < rows.length;) {
    const origin = line;
    const pieces: string[] = [];
    const first = spans.at(next);
    let from = offset;
    offset += rows[line++].length;
    for (; next < spans.length && spans[next].start < offset; next++) {
      pieces.push(source.slice(from, spans[next].start));
      from = spans[next].end;
      while (offset <= from && line < rows.length) offset += rows[line++].length;
    }
    const [head, ...others] = [...pieces, source.slice(from, offset)];
    const rest = others.join('');
    const opensLine = first && pieces.length > 0 && !HAS_TEXT.test(head);
    const standIn = opensLine ? standInFor(source.slice(first.start, first.end), rest) : '';
    if (standIn !== undefined) lines.push({ text: head + standIn + rest, origin });
  }
  return { text: lines.map(({ text }) => text).join(''), origins: lines.map(({ origin }) => origin) };
}

/**
 * Parses `source` without the hidden `spans`. The tokens get the line numbers of the whole source, because boards and
 * moves are looked up by those.
 */
export function parseWithout(markdown: MarkdownIt, source: string, spans: readonly Span[], env: Env): Token[] {
  const { text, origins } = cutOut(source, spans);
  const blanks = spans.map((span) => replace(span, blanked(source.slice(span.start, span.end))));
  const lineCount = splitLines(source).length;
  markdown.core.ruler.after('block', 'source-lines', (state) => {
    state.src = applyEdits(source, blanks).replace(/\r\n?/g, '\n');
    for (const token of state.tokens) token.map &&= [origins[token.map[0]], origins[token.map[1]] ?? lineCount];
  });
  return markdown.parse(text, env);
}
