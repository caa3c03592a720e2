import type { MarkdownIt } from 'markdown-it';
import { checkedStyle } from './draw/checked-options';
import { diagramsIn } from './draw/diagrams';
import { drawFences } from './draw/markdown-fences';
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
  /** Levels by code or group. A FEN with an error shows its message in place of the board. */
  rules?: Record<string, 'error' | 'warning' | 'information' | 'hint' | 'off'>;
  /** With false, `chess` and `chessboard` fences are left to other plug-ins. */
  chessFences?: boolean;
}

/** CSS that lays out boards, captions and moves. */
export const styles: string = ASSETS.diagrams;

/** JavaScript that lets a reader step through the moves. */
export const script: string = ASSETS.stepper;

/** Draws chess fences as boards: `markdownIt().use(diagrams)`. */
export default function diagrams(markdown: object, options: Options = {}): void {
  const check = checkedOptions(options);
  const drawn = { style: checkedStyle(options), sparesOthers: options.chessFences === false };
  drawFences(markdown as MarkdownIt, (source) => diagramsIn(source, check, drawn));
}
