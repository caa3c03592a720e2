import { startsComment } from '../../fen/declared-words';
import type { Located } from '../../fen/located';
import type { Policy } from '../../fen/policy';
import { trimmed } from '../../text/lines';
import { matchAt, type Span } from '../../text/spans';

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
