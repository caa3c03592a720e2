import { startsComment } from '../../fen/declared-words';
import type { Located } from '../../fen/located';
import type { Policy } from '../../fen/policy';
import { LONGEST_FEN } from '../../fen/types';
import { trimmed } from '../../text/lines';
import { matchAt, type Span } from '../../text/spans';
import { findPlacements } from './placements';

const UCI_COMMAND = /position\s+(?:fen\s+|(startpos)\b)/y;

/** The FEN that a line declares. Blank lines, comments and `position startpos` declare none. */
export function locateLine(text: string, line: Span, policy: Policy): Located | undefined {
  const { start, end } = trimmed(text, line);
  if (start === end || text[start] === ';' || startsComment(text, start)) return undefined;
  const command = text.startsWith('po', start) ? matchAt(UCI_COMMAND, text, start) : null;
  if (command?.[1]) return undefined;
  const offset = Math.min(start + (command?.[0].length ?? 0), end);
  return { text: text.slice(offset, end), offset, policy };
}

const THREE_RANKS = /^(?:[pnbrqk1-8]+\/){2}[pnbrqk1-8]/i;
const DATE = /^\d+\/\d+\/\d\d/;
/** Ranks, however garbled, followed by a side to move and castling rights. */
const RANKS_AND_FIELDS = /^\w+\/[\w/]+ [wb] [-KQkq]+(?!\S)/;

/** Whether a text begins with an attempt at a FEN. */
export function beginsWithRanks(text: string): boolean {
  const head = text.slice(0, LONGEST_FEN);
  if (RANKS_AND_FIELDS.test(head) || (THREE_RANKS.test(head) && !DATE.test(head))) return true;
  return findPlacements(head).next().value?.start === 0;
}
