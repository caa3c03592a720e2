import type { Board } from '../chess/board';
import type { FenRecord } from '../fen/record';
import type { Problem } from '../rules/rule';
import type { Edit } from '../text/spans';

/** One thing that may have gone wrong in a record, with the edits that take it back. */
export interface Guess {
  /** If absent, the edits are derived from `board` when the guess is tried. */
  edits?: Edit[];
  /** How unlikely the slip or the mistake is. See `SLIP_COST`. */
  cost: number;
  /** The board after the edits. It may be absent if the guess leaves the board as it is. */
  board?: Board;
  /** True if the guess is a typing slip. Its title and cause are then worded from its edit. */
  isKeySlip?: boolean;
  title?: string;
  /** What went wrong, worded to follow "Probably" in the problem's message. */
  cause?: string;
  /** True if the guess is the rule's own fix, which is offered even if it brings new problems. */
  isOwn?: boolean;
}

/** The problem to repair, with its record. `all` holds every problem of that record, this one included. */
export interface RepairTarget {
  record: FenRecord;
  problem: Problem;
  all: readonly Problem[];
}

/** Whether the problem is a syntax error, and not one of a position that parses. */
export const isGrammar = ({ rule }: Problem): boolean => rule.level === 'error';
