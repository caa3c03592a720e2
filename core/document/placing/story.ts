import type { Position } from 'chessops/chess';
import type { FenRecord } from '../../fen/record';
import type { Game, MoveNode } from '../../pgn/game';
import type { Scope } from '../find/runs';

/**
 * A story records the diagrams, headings and moves of a Markdown text up to some point, so that later moves can be
 * placed, which means finding the position that they start from. Each block gets one story and hands on another.
 */

/** A FEN anywhere in the text. */
export interface ShownFen {
  record: FenRecord;
  isPlayable: boolean;
  /** The FEN's number among the file's drawn diagrams, counted from 1. A FEN in prose or in a comment has none. */
  number: number | undefined;
  caption: string | undefined;
  /** The last heading between this FEN and the FEN before it. */
  heading: string | undefined;
}

/** The moves of one run or fence. `game` is set only if their start is certain, and `moves` is then its main line. */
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
  /** The spot that the sideline branches from. */
  base: Spot;
  tip: Spot;
  scope: Scope;
  /** The offset in its block at which the sideline begins. */
  start: number;
}

/**
 * One reading of the text, that is, one way to fit its moves together. It has a main line, and the sidelines that later
 * moves may still continue, the innermost last.
 */
export interface OpenLines {
  main: Spot | undefined;
  sidelines: readonly Sideline[];
  /** True once the game has had a run in bold type or in a fence. */
  isMarked: boolean;
  /**
   * The latest FEN, which the next run tries first as its start. It is cleared once the main line has started from it
   * or has gone on without it.
   */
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

/** A section of gathered solutions, with the diagrams that they may belong to. */
export interface Solutions {
  /** The diagrams since the previous section of solutions, in the order of the text. */
  all: readonly ShownFen[];
  /** The diagrams of `all` that are still unsolved at the heading, because no moves above it start from them. */
  unsolved: readonly ShownFen[];
  /** The index of each unsolved diagram in `unsolved`. */
  indexes: ReadonlyMap<ShownFen, number>;
  /** The diagrams by their captions and headings, and by the numbers in those. */
  titled: ReadonlyMap<string, ShownFen[]>;
  /** The index in `unsolved` after the diagram that was solved last. */
  next: number;
  /** The diagrams that the latest label, such as "Puzzle 3:", may name. This is cleared once a run has followed it. */
  labelled?: readonly ShownFen[];
  /** A new diagram has ended the section. */
  isOver?: boolean;
}

export interface Story {
  readings: readonly OpenLines[];
  diagrams?: Chain<ShownFen>;
  /** How many of `diagrams` are drawn by fences, as opposed to FENs in prose or in comments. */
  drawnCount: number;
  /** The last spot of each run or fence whose start is certain. */
  runEnds?: Chain<Spot>;
  /**
   * The ends of the runs since the last heading or new diagram, in all readings. A diagram of a position on the way to
   * one of these only illustrates the moves, and starts nothing new.
   */
  recent?: Chain<Spot>;
  /** The spot that the latest diagram illustrates, until a run has followed it. */
  illustrated?: Spot;
  /** The heading since the latest diagram. */
  heading?: string;
  /** True if a heading has come since the latest diagram or placed run. */
  isPastHeading?: boolean;
  /** The range of plies that the latest runs cover, if those runs fit no known position. */
  lost?: { from: number; to: number };
  /** True if the latest placed run fits several positions, so that its start is not certain. */
  isInDoubt?: boolean;
  solutions?: Solutions;
  /** The game directly above, with the rest of its paragraph. */
  justAbove?: { game: Game; remark: string };
  /**
   * This story without `justAbove`, which a block of plain prose hands on. It is made in advance, so that an edit of
   * that prose hands on the same object and the blocks below need no new analysis.
   */
  afterProse?: Story;
}

export const NO_LINES: OpenLines = { main: undefined, sidelines: [], isMarked: false, newDiagram: undefined };

export const UNTOLD: Story = { readings: [NO_LINES], drawnCount: 0 };
