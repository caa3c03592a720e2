import type { MarkdownIt, Token } from 'markdown-it';
import { mayHoldRun } from '../document/find/runs';
import type { Point } from '../text/line-index';
import { TEXT_TOKENS, finderAmong, passagesOf } from './find-shown';
import { drawFences, type Diagrams } from './markdown-fences';
import { formsOf, markForms, withForms } from './markdown-forms';

/**
 * Makes markdown-it render each move in prose with its board, if the move's position is known. This is done while
 * rendering and leaves the tokens unchanged, so that the ids of headings do not change either.
 */

export interface ProseMove extends Point {
  /** The move as it is written in the source. */
  text: string;
  /** An object that all moves of one run share. Only its identity is used, to tell where a new run begins. */
  run: object;
  html(isTabStop: boolean): string;
}

export interface DrawnChess {
  diagrams: Diagrams;
  /** In the order of the text. */
  moves: readonly ProseMove[];
  /** Takes the whole rendered HTML, and returns it with the parts that the moves' popups share. */
  finish(html: string): string;
}

/** HTML that takes the place of a move in a token's content. */
interface Inset {
  start: number;
  end: number;
  html: string;
}

/** The first move of a passage is a Tab stop, unless its run began in an earlier one, as in a table. */
function insetsAmong(tokens: readonly Token[], source: string, moves: readonly ProseMove[]): Map<Token, Inset[]> {
  const lines = source.split('\n');
  const movesOn = lines.map((): ProseMove[] => []);
  for (const move of moves) movesOn[move.line]?.push(move);
  const insets = new Map<Token, Inset[]>();
  let lastRun: object | undefined;
  for (const { from, to, tokens: own } of passagesOf(tokens)) {
    if (!movesOn.slice(from, to).some(({ length }) => length > 0)) continue;
    const find = finderAmong(own, lines.slice(from, to).join('\n'));
    let hasStop = false;
    for (let line = from, offset = 0; line < Math.min(to, lines.length); offset += lines[line++].length + 1) {
      for (const { text, character, run, html } of movesOn[line]) {
        const shown = find(text, offset + character);
        if (!shown) continue;
        const { token, start } = shown;
        const isTabStop: boolean = !hasStop && run !== lastRun;
        [hasStop, lastRun] = [hasStop || isTabStop, run];
        if (!insets.has(token)) insets.set(token, []);
        insets.get(token)?.push({ start, end: start + text.length, html: html(isTabStop) });
      }
    }
  }
  return insets;
}

/**
 * Renders a token with its moves as HTML. Each move is swapped for a placeholder between NUL characters while `render`
 * escapes or cleans the text. The text has no NUL of its own, since markdown-it replaces those when it parses.
 */
function renderWith(insets: readonly Inset[], token: Token, render: () => string): string {
  const { content } = token;
  const between = [...insets, undefined].map((next, index) => content.slice(insets[index - 1]?.end, next?.start));
  token.content = between.map((text, index) => (index === 0 ? text : `\0${index - 1}\0${text}`)).join('');
  try {
    return render().replace(/\0(\d+)\0/g, (_, index) => insets[index].html);
  } finally {
    token.content = content;
  }
}

/**
 * Draws fences and moves, with one call of `draw` for each rendering. Without a fence of ours, it is called only for a
 * source that has a numbered move and passes `showsChess`.
 */
export function drawChess(
  markdown: MarkdownIt,
  draw: (source: string, environment: unknown) => DrawnChess,
  showsChess: (source: string) => boolean = () => true,
): void {
  let current: { source: string; diagrams: Diagrams; insets: Map<Token, Inset[]> } | undefined;
  drawFences(markdown, (source, environment) =>
    source === current?.source ? current.diagrams : draw(source, environment).diagrams,
  );
  markForms(markdown);
  // VS Code caches the tokens and renders them again without the source.
  const sources = new WeakMap<Token, string>();
  markdown.core.ruler.push('fen-prose', ({ tokens, src, inlineMode }) => {
    if (!inlineMode) for (const token of tokens) sources.set(token, src);
  });
  const { renderer } = markdown;
  for (const type of TEXT_TOKENS) {
    const usual = renderer.rules[type];
    renderer.rules[type] = (tokens, index, ...rest): string => {
      const insets = current?.insets.get(tokens[index]);
      const render = (): string => usual(tokens, index, ...rest);
      return insets ? renderWith(insets, tokens[index], render) : render();
    };
  }
  const render = renderer.render.bind(renderer);
  renderer.render = (tokens, options, environment): string => {
    const first = tokens.find((token) => sources.has(token));
    const source = (first && sources.get(first)) ?? '';
    // Another plug-in may render a part of the tokens while the whole is being rendered.
    const forms = tokens.flatMap(formsOf);
    if (current || (forms.length === 0 && !(mayHoldRun(source) && showsChess(source))))
      return render(tokens, options, environment);
    const { diagrams, moves, finish } = draw(source, environment);
    current = { source, diagrams, insets: insetsAmong(tokens, source, moves) };
    try {
      return finish(withForms(render(tokens, options, environment), forms, diagrams, markdown));
    } finally {
      current = undefined;
    }
  };
}
