import { gameEnd } from '../pgn/split';
import { lineAround } from '../text';
import { emptyAnalysis } from './analysis';
import { lineAbove, type Container } from './container';
import { readDirectives } from './directives';
import { addGames } from './game';

export const PGN_COMMENT = /[%;{][%; \t]*$/;

export const PGN: Container = {
  blockEnd: gameEnd,
  analyse(text, context) {
    const analysis = emptyAnalysis();
    addGames(analysis, text, { start: 0, end: text.length }, context);
    return analysis;
  },
  directives: (text) => readDirectives(text, { start: 0, end: text.length }, PGN_COMMENT),
  comment: (directive) => `% ${directive}`,
  // PGN knows % only in the first column.
  insertDirective: (text, offset, directive, lineEnd) =>
    lineAbove(text, lineAround(text, offset).start, `% ${directive}`, lineEnd),
};
