import { START_FEN, START_PLACEMENT } from '../../chess/board';
import type { Policy } from '../../fen/policy';
import { wrappedString } from '../../rules/epd/operations';
import { hasSeveralLines, lineAround } from '../../text/lines';
import { tokenAt, wholeOf } from '../../text/spans';
import { addUciStart } from '../analyse/add-lists';
import { addRecord } from '../analyse/add-record';
import { emptyAnalysis } from '../analyse/analysis';
import { locateLine } from '../find/on-a-line';
import { afterLine, lineComments, type Container } from '../split/container';
import { LINE_COMMENT, lineBlockEnd, readDirectives } from '../split/directives';
import { endOfWrappedString, recordLinesIn } from './wrapped-string';

/** `.fen` and `.epd` files: each line declares one FEN. */

export const FEN_LINE: Policy = { isDeclared: true, fields: 'six', hasTail: true, allowsBars: false, commentMark: '#' };

function fenLines(name: string, fields: Policy['fields'], startPosition: string): Container {
  const policy: Policy = { ...FEN_LINE, fields };
  return {
    languages: [...new Set([name, 'fen'])],
    extensions: [name],
    blockEnd: (lines, from) => endOfWrappedString(lines, lineBlockEnd(lines, from)),
    nearbyStart: (_, line) => line,
    analyse(text, context) {
      const analysis = emptyAnalysis();
      // Only a directive, a wrapped string or a fix that breaks a line makes a block of several lines.
      const isOneLine = !hasSeveralLines(text);
      for (const line of isOneLine ? [wholeOf(text)] : recordLinesIn(text)) {
        const located = locateLine(text, line, policy);
        if (!located) addUciStart(analysis, text, line, context);
        else if (isOneLine || !hasSeveralLines(located.text)) addRecord(analysis, located, context);
        else {
          addRecord(analysis, { ...located, text: located.text.replace(/[\r\n]/g, ' ') }, context);
          analysis.noted.push(wrappedString(tokenAt(located.offset, located.text)));
        }
      }
      return analysis;
    },
    directives: (text) => readDirectives(text, wholeOf(text), LINE_COMMENT),
    linePolicy: policy,
    *leadingFens(lines) {
      for (const line of lines) {
        const located = locateLine(line, wholeOf(line), policy);
        if (located) yield located;
      }
    },
    rewritable: () => () => true,
    suggestsUnasked: true,
    comments: lineComments('#'),
    newPosition: (text, offset) => afterLine(text, lineAround(text, offset).end, startPosition, '\n'),
  };
}

export const FEN_LINES = fenLines('fen', 'six', START_FEN);
export const EPD_LINES = fenLines('epd', 'four', `${START_PLACEMENT} w KQkq -`);
