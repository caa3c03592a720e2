import type { MarkdownIt, Token } from 'markdown-it';
import { CHESS_LANGUAGES, fenceLanguageOf } from '../document/find/fence-languages';

/** The HTML of each fence that we draw, by the line on which it opens. It is empty for one that stays text. */
export type Diagrams = ReadonlyMap<number, string>;

/** The preview scrolls with the editor by the class `code-line` and the line's number. */
export const framed = (figures: string, line: number): string =>
  `<div class="fen-diagrams code-line" data-line="${line}">${figures}</div>\n`;

const isOurFence = ({ type, info }: Token): boolean =>
  type === 'fence' && CHESS_LANGUAGES.includes(fenceLanguageOf(info));

/**
 * Has markdown-it draw our fences, and leaves all others to whoever drew them before. `draw` gets the whole source,
 * once for each rendering, since a fence depends on the text round it.
 */
export function drawFences(markdown: MarkdownIt, draw: (source: string, environment: unknown) => Diagrams): void {
  // VS Code caches the tokens and renders them again without the source, so each fence's token stores it.
  markdown.core.ruler.push('fen-source', ({ tokens, src }) => {
    for (const token of tokens.filter(isOurFence)) token.meta = { ...token.meta, fenSource: src };
  });
  const { rules } = markdown.renderer;
  const drawOther = rules.fence;
  let latest: { tokens: Token[]; index: number; diagrams: Diagrams } | undefined;
  rules.fence = (tokens, index, options, environment, renderer) => {
    const token = tokens[index];
    const source = token.meta?.fenSource;
    if (typeof source !== 'string') return drawOther(tokens, index, options, environment, renderer);
    const isSameRendering = latest?.tokens === tokens && latest.index < index;
    latest = { tokens, index, diagrams: latest && isSameRendering ? latest.diagrams : draw(source, environment) };
    const line = token.map?.[0] ?? 0;
    // A fence that only another plug-in's syntax creates is unknown to `draw`, and is drawn from its own text.
    const figures =
      latest.diagrams.get(line) ?? draw(`${token.markup}${token.info}\n${token.content}`, environment).get(0);
    if (!figures) return drawOther(tokens, index, options, environment, renderer);
    return framed(figures, line);
  };
}
