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
  /** The board that it gives, unless that stays as it is. */
  board?: Board;
  /** One key went wrong. Its wording then follows from the edit. */
  isKeySlip?: boolean;
  title?: string;
  /** For the message, after "Probably". */
  cause?: string;
  /** The rule's own fix, which is offered even if it brings new problems. */
  isOwn?: boolean;
}

/** A problem with the others of its record. */
export interface RepairTarget {
  record: FenRecord;
  problem: Problem;
  all: readonly Problem[];
}

/** Whether the problem is a syntax error, and not one of a position that parses. */
export const isGrammar = ({ rule }: Problem): boolean => rule.level === 'error';
