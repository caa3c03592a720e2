import { mayHoldFence } from '../document/find/markdown-structure';
import { mayHoldRun } from '../document/find/runs';
import type { CheckOptions } from '../document/split/context';
import { diagramsOf, type DiagramOptions } from './diagrams';
import { figuresIn, type Figures } from './figures';
import type { DrawnChess } from './markdown-prose';
import { proseMovesOf, withPopupParts } from './prose-moves';

/** All that is drawn of a Markdown text: its fences, and the moves in its prose. */

export const figuresToDraw = (source: string, check: CheckOptions): Figures =>
  figuresIn(source, check, (block) => mayHoldFence(block) || mayHoldRun(block));

/** `shown` holds the fences to draw, without those that a page hides. Moves may still continue from a hidden fence. */
export const drawArticle = (figures: Figures, options: DiagramOptions, shown = figures.fences): DrawnChess => ({
  diagrams: diagramsOf(shown, options),
  moves: proseMovesOf(figures, options.style),
  finish: (html) => withPopupParts(html, options.style),
});
