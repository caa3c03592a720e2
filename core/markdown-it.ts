import type { MarkdownIt } from 'markdown-it';
import { drawArticle, figuresToDraw } from './draw/article';
import { checkedStyle } from './draw/checked-options';
import { OTHER_PLUGINS_FENCES } from './draw/diagrams';
import type { DrawnFence } from './draw/figures';
import { drawChess } from './draw/markdown-prose';
import ASSETS from './publish/assets.json';
import { checkedOptions } from './rules/checked-options';

/** The public plug-in. Its types stand here in full, since this file alone is shipped as its declarations. */

export interface Options {
  /** The side at the bottom; `white` by default. */
  orientation?: 'white' | 'black' | 'side-to-move';
  /** True by default. */
  coordinates?: boolean;
  /** `brown` by default. */
  colors?: 'brown' | 'blue' | 'green' | 'grey';
  /** The variant of positions that name none. */
  variant?: string;
  /** The language of the piece letters in moves, such as `de`. By default, each game shows its own. */
  notation?: string;
  /** With true, moves are shown with figurines in place of their letters. */
  figurines?: boolean;
  /** Levels by code or group. A FEN with an error shows its message in place of the board. */
  rules?: Record<string, 'error' | 'warning' | 'information' | 'hint' | 'off'>;
  /** With false, `chess` and `chessboard` fences are left to other plug-ins. */
  chessFences?: boolean;
  /** With true, a fence with an error throws, which fails the build. By default it is logged with `console.warn`. */
  failOnError?: boolean;
}

/** CSS that lays out boards, captions and moves. */
export const styles: string = ASSETS.diagrams;

/** JavaScript that lets a reader step through games, and shows the boards of moves in prose. */
export const script: string = ASSETS.stepper;

/** VitePress passes the page's path as `path`, and Eleventy as `page.inputPath`. */
function pathIn(environment: unknown): string {
  const { path, page } = (environment ?? {}) as { path?: unknown; page?: { inputPath?: unknown } };
  return [path, page?.inputPath].find((name) => typeof name === 'string') ?? 'Markdown';
}

const errorsIn = ({ lines, items }: DrawnFence, path: string): string[] =>
  items
    .flatMap((item) => (item.kind === 'failure' ? item.messages : []))
    .map((message) => `fen: ${path}, fence at line ${lines.start.line + 1}: ${message}`);

/** Draws chess fences, and gives moves in prose their boards: `markdownIt().use(diagrams)`. */
export default function diagrams(markdown: object, options: Options = {}): void {
  const [check, style] = [checkedOptions(options), checkedStyle(options)];
  const spared = options.chessFences === false ? OTHER_PLUGINS_FENCES : [];
  drawChess(markdown as MarkdownIt, (source, environment) => {
    const figures = figuresToDraw(source, check);
    const errors = figures.fences
      .filter(({ fence }) => !spared.includes(fence.language))
      .flatMap((fence) => errorsIn(fence, pathIn(environment)));
    if (options.failOnError && errors.length > 0) throw new Error(errors.join('\n'));
    for (const error of errors) console.warn(error);
    return drawArticle(figures, { style, spared });
  });
}
