import type { Problem } from '../../../rules/rule';
import { lineAround } from '../../../text/lines';
import type { Span } from '../../../text/spans';
import type { Analysis } from '../../analyse/analysis';

/** Where the user is typing, in an analysed block. */
export interface Cursor {
  analysis: Analysis;
  text: string;
  offset: number;
  line: Span;
  /** `before` and `after` are the line's text on either side of the cursor, up to `LONGEST_SIDE` characters each. */
  before: string;
  after: string;
}

/** Whether a problem is held back, since further typing could mend it. */
export type Waits = (found: Problem) => boolean;

/**
 * Matches the text after the cursor if the user is typing at the end of a line. An editor may already have put closing
 * quotes and brackets there.
 */
export const AUTO_CLOSED = /^["\])}]*\s*$/;

/** Only this many characters on either side of the cursor are read. That covers any tag or key, even in a huge line. */
const LONGEST_SIDE = 500;

export function cursorAt(analysis: Analysis, text: string, offset: number): Cursor {
  const line = lineAround(text, offset);
  const before = text.slice(Math.max(line.start, offset - LONGEST_SIDE), offset);
  return { analysis, text, offset, line, before, after: text.slice(offset, Math.min(line.end, offset + LONGEST_SIDE)) };
}
