import { lineSpans } from '../../text/lines';
import { addCommands } from '../analyse/add-commands';
import { addUciStart } from '../analyse/add-lists';
import { addRecord } from '../analyse/add-record';
import { emptyAnalysis } from '../analyse/analysis';
import { findFens } from '../find/in-prose';
import { beginsWithRanks, locateLine } from '../find/on-a-line';
import type { Container } from '../split/container';
import { lineBlockEnd } from '../split/directives';
import { FEN_LINE, FEN_LINES } from './fen-lines';
import { SOURCE_CODE } from './source-code';

/**
 * FEN lines among other text: a list with a title and captions, or an engine's log. A line that begins with ranks or
 * with `position` is declared; the others are prose. It is never rewritten.
 */
export const TEXT_LIST: Container = {
  languages: [],
  extensions: [],
  blockEnd: lineBlockEnd,
  nearbyStart: FEN_LINES.nearbyStart,
  analyse(text, context) {
    const analysis = emptyAnalysis();
    for (const line of lineSpans(text)) {
      const located = locateLine(text, line, FEN_LINE);
      const isCommand = located && text.slice(line.start, located.offset).includes('position');
      if (!located) addUciStart(analysis, text, line, context);
      else if (isCommand || beginsWithRanks(located.text)) addRecord(analysis, located, context);
      else {
        for (const found of findFens(text, line)) addRecord(analysis, found, context);
        addCommands(analysis, text, line, context);
      }
    }
    return analysis;
  },
  directives: SOURCE_CODE.directives,
  isCostly: SOURCE_CODE.isCostly,
  *leadingFens(lines) {
    for (const located of FEN_LINES.leadingFens?.(lines) ?? []) if (beginsWithRanks(located.text)) yield located;
  },
  isCheckedOnRequest: true,
  comments: FEN_LINES.comments,
};
