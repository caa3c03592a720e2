import { gameEnd } from '../../pgn/split';
import { isBlankLine, lineAround } from '../../text/spans';
import { emptyAnalysis, isPlainlyWritten } from '../block-analysis';
import { lineAbove, type Container } from '../container';
import { readDirectives } from '../directives';
import { addGames } from '../add-games';

export const PGN_COMMENT = /[%;{][%; \t]*$/;

const LONGEST_SEARCH = 2000;

/** An Event tag after a blank line starts a game, unless a comment quotes one. */
function nearbyStart(lines: readonly string[], line: number): number | undefined {
  for (let at = line; at > Math.max(line - LONGEST_SEARCH, 0); at--) {
    if (lines[at].startsWith('[Event "') && isBlankLine(lines[at - 1])) return at;
  }
  return undefined;
}

export const PGN: Container = {
  blockEnd: gameEnd,
  nearbyStart,
  analyse(text, context) {
    const analysis = emptyAnalysis();
    addGames(analysis, text, { start: 0, end: text.length }, context);
    return analysis;
  },
  directives: (text) => readDirectives(text, { start: 0, end: text.length }, PGN_COMMENT),
  rewritable: (text) => (record) => isPlainlyWritten(text, record),
  comment: (directive) => `% ${directive}`,
  // PGN knows % only in the first column.
  insertDirective: (text, offset, directive, lineEnd) =>
    lineAbove(text, lineAround(text, offset).start, `% ${directive}`, lineEnd),
};
