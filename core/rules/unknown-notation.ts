import { NOTATION_CODES } from '../pgn/languages';
import type { Token } from '../text/spans';
import { list, quote } from '../text/wording';
import { problem, type Problem, type Rule } from './rule';

export const UNKNOWN_NOTATION: Rule = {
  code: 'file/unknown-notation',
  level: 'information',
  explanation: 'A `fen-notation` comment or a `notation` key names no language that is known, and is ignored.',
  example: '% fen-notation: german\n1. e4 *\n',
  exampleFile: 'pgn',
};

export const unknownNotation = (name: Token): Problem =>
  problem(UNKNOWN_NOTATION, name, `${quote(name.text)} names no notation. The codes are ${list(NOTATION_CODES)}.`);
