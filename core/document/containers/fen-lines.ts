import { START_FEN, START_PLACEMENT } from '../../chess/board';
import type { Policy } from '../../fen/policy';
import { hasSeveralLines, lineAround, lineSpans } from '../../text/lines';
import { wholeOf } from '../../text/spans';
import { addUciStart } from '../analyse/add-lists';
import { addRecord } from '../analyse/add-record';
import { emptyAnalysis } from '../analyse/analysis';
import { locateLine } from '../find/on-a-line';
import { afterLine, lineComments, type Container } from '../split/container';
import { LINE_COMMENT, lineBlockEnd, readDirectives } from '../split/directives';

/** `.fen` and `.epd` files: each line declares one FEN. */

export const FEN_LINE: Policy = { isDeclared: true, fields: 'six', hasTail: true, allowsBars: false, commentMark: '#' };

function fenLines(name: string, fields: Policy['fields'], startPosition: string): Container {
  const policy: Policy = { ...FEN_LINE, fields };
  return {
    languages: [...new Set([name, 'fen'])],
    extensions: [name],
    blockEnd: lineBlockEnd,
    nearbyStart: (_, line) => line,
    analyse(text, context) {
      const analysis = emptyAnalysis();
      // Only a directive, or a fix that breaks a line, makes a block of several lines.
      for (const line of hasSeveralLines(text) ? lineSpans(text) : [wholeOf(text)]) {
        const located = locateLine(text, line, policy);
        if (located) addRecord(analysis, located, context);
        else addUciStart(analysis, text, line, context);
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
