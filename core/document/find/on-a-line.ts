import type { Reading } from '../../fen/types';
import { startsComment } from '../../fen/declared-words';
import { matchAt, trimmed, type Span } from '../../text/spans';
import type { Located } from '../../fen/located';

type LineForm = 'fen' | 'epd' | 'fence';

const READINGS: Record<LineForm, Reading> = {
  fen: { extent: 'line' },
  epd: { extent: 'epd' },
  fence: { extent: 'line', allowsBars: true },
};

const UCI_COMMAND = /position\s+(?:fen\s+|(startpos)\b)/y;

/** The FEN that a line declares. Blank lines, comments and `position startpos` declare none. */
export function locateLine(text: string, line: Span, form: LineForm): Located | undefined {
  const { start, end } = trimmed(text, line);
  if (start === end || text[start] === ';' || startsComment(text, start)) return undefined;
  const command = text.startsWith('po', start) ? matchAt(UCI_COMMAND, text, start) : null;
  if (command?.[1]) return undefined;
  const offset = Math.min(start + (command?.[0].length ?? 0), end);
  return { text: text.slice(offset, end), offset, form, reading: READINGS[form] };
}
