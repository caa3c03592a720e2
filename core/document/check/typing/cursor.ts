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
  /** The text of the line on either side, as far as a tag or a key can reach. */
  before: string;
  after: string;
}

/** Whether a problem is held back, since further keys could mend it. */
export type Waits = (found: Problem) => boolean;

/** The rest of a line whose end the user is typing. An editor may already have put closing quotes and brackets there. */
export const AUTO_CLOSED = /^["\])}]*\s*$/;

/** A tag or a key has at most this many characters on either side of the cursor, which keeps a huge line cheap. */
const LONGEST_SIDE = 500;

export function cursorAt(analysis: Analysis, text: string, offset: number): Cursor {
  const line = lineAround(text, offset);
  const before = text.slice(Math.max(line.start, offset - LONGEST_SIDE), offset);
  return { analysis, text, offset, line, before, after: text.slice(offset, Math.min(line.end, offset + LONGEST_SIDE)) };
}
