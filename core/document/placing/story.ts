import type { Position } from 'chessops/chess';
import type { FenRecord } from '../../fen/record';
import type { Game, MoveNode } from '../../pgn/game';
import type { Scope } from '../find/runs';
import type { Solutions } from './solutions';

/** What a Markdown text has told up to some point. Each paragraph gets one story and hands on another. */

/** A FEN anywhere in the text. */
export interface ShownFen {
  record: FenRecord;
  isPlayable: boolean;
  /** Its number among those that a fence draws, counted from 1. A FEN in prose or in a comment has none. */
  number: number | undefined;
  caption: string | undefined;
  /** The heading between it and the FEN before it. */
  heading: string | undefined;
}

/** One run or fence. It has a game only if its place is certain, and `moves` is then that game's main line. */
export interface WrittenRun {
  game?: Game;
  moves: readonly MoveNode[];
}

/** A position on a line of play. */
export interface Spot {
  position: Position;
  /** The ply of the next move by the text's own numbers, which may differ from those of a FEN. */
  ply: number;
  /** Two spots have the same key if the same moves lead to them from the same start. */
  key: string;
  /** The spot one move earlier, and where the text has that move. Both are absent at the start of a line. */
  before?: Spot;
  written?: { run: WrittenRun; index: number };
  /** The latest FEN on the way here. */
  diagram: ShownFen | undefined;
}

export interface Sideline {
  /** The spot that it branches from. */
  base: Spot;
  tip: Spot;
  scope: Scope;
  /** Where it begins in its block. */
  start: number;
}

/** One reading of the text: its main line, and the sidelines that are still open, the innermost last. */
export interface OpenLines {
  main: Spot | undefined;
  sidelines: readonly Sideline[];
  /** True once the game has had a run in bold type or in a fence. */
  isMarked: boolean;
  /** The latest FEN, until the main line has started from it or has gone on without it. */
  newDiagram: ShownFen | undefined;
}

/** A list whose earlier versions stay as they are. It begins with the item that was added last. */
export interface Chain<T> {
  item: T;
  earlier: Chain<T> | undefined;
}

export function* itemsIn<T>(chain: Chain<T> | undefined): Generator<T> {
  for (let link = chain; link; link = link.earlier) yield link.item;
}

export interface Story {
  readings: readonly OpenLines[];
  diagrams?: Chain<ShownFen>;
  /** How many of the diagrams a fence draws. */
  drawnCount: number;
  /** The last spot of each run that has a board. */
  lineEnds?: Chain<Spot>;
  /** The spots of all readings since the last heading or new diagram. A diagram of one of them is an illustration. */
  recent?: Chain<Spot>;
  /** The spot that the latest diagram illustrates, until a run has followed it. */
  illustrated?: Spot;
  /** The heading since the latest diagram. */
  heading?: string;
  /** A heading stands between here and the latest diagram or placed run. */
  isPastHeading?: boolean;
  /** The plies of the latest runs, if those fit no position that is known. */
  lost?: { from: number; to: number };
  /** The latest run had several readings. */
  isInDoubt?: boolean;
  solutions?: Solutions;
  /** The game directly above, with the rest of its paragraph. */
  justAbove?: { game: Game; remark: string };
  /** This story without `justAbove`. It is made in advance, so that an edit of plain prose hands on the same object. */
  afterProse?: Story;
}

export const NO_LINES: OpenLines = { main: undefined, sidelines: [], isMarked: false, newDiagram: undefined };

export const UNTOLD: Story = { readings: [NO_LINES], drawnCount: 0 };
