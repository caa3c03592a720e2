import type { Square } from 'chessops/types';
import type { Style } from '../core/draw';
import type { FixChoice, Gesture, MoveGesture, SolutionView, Step } from '../core/ide';
import type { Point } from '../core/text';
import type { BoardAnswer, TextAddress } from './server';

/** The messages between the extension and the panel's page. */

/** The place in a document whose position the panel shows. The page keeps it across a reload. */
export interface Bookmark {
  uri: string;
  offset: number;
  isPinned: boolean;
}

export interface ShownSolution extends SolutionView {
  isSearching?: boolean;
  /** True if the solution can be written into the document. */
  isWritable?: boolean;
}

export interface PanelState {
  style: Style;
  bookmark?: Bookmark;
  fileName?: string;
  answer?: BoardAnswer;
  /** Why there is no answer, though the document may have positions. */
  failure?: string;
  /** The search for a mate, or its result. It is absent until the user presses Solve. */
  solution?: ShownSolution;
  /**
   * Rises when a move is refused, or when the position or its text is changed by anything but the panel. Inputs carry
   * the epoch in which they were made, and those of an older epoch are refused.
   */
  epoch: number;
}

export type PanelAction = 'insertPosition' | 'copyFen' | 'copyDiagram' | 'saveSvg' | 'savePng' | 'openInLichess';

/** What the user does on the panel. The extension takes these one at a time, in order. */
export type Input =
  | { kind: 'gesture'; gesture: Gesture; epoch: number }
  /** With an `address`, the gesture is for that move even if the text cursor has left it since. */
  | { kind: 'moves'; gesture: MoveGesture; epoch: number; address?: TextAddress }
  | { kind: 'fix'; choice: FixChoice; epoch: number }
  | { kind: 'solve' | 'write-solution'; epoch: number }
  /** Ends the search, or hides its result. */
  | { kind: 'drop-solution' }
  | { kind: 'step'; step: Step }
  | { kind: 'branch'; target: Point; epoch: number }
  | { kind: 'pin'; isPinned: boolean }
  | { kind: 'undo' | 'redo' | 'save' }
  | { kind: 'action'; action: PanelAction };

export type ToPage =
  /** The state includes the page's first `handled` inputs. `notice` says why the last one did nothing. */
  | { type: 'show'; state: PanelState; handled: number; notice?: string }
  | { type: 'focus-board' }
  | { type: 'rasterise'; id: number; svgUri: string };

export type FromPage =
  | { type: 'ready' }
  /** Inputs are numbered from 1 each time that the page loads. */
  | { type: 'input'; input: Input; number: number }
  | { type: 'flip'; isFlipped: boolean }
  | { type: 'point'; square?: Square }
  /** Without `pngBase64`, the drawing failed. */
  | { type: 'rasterised'; id: number; pngBase64?: string };

/** Whether an input plays a move, in Record or in Play mode. */
export const playsMove = (input: Input): boolean =>
  'gesture' in input && (input.gesture.kind === 'record' || input.gesture.kind === 'play');
