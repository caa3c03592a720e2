import { START_PLACEMENT } from '../chess/board';
import type { Token } from '../fen/types';
import { quote, similarWords } from '../words';
import { changeTo } from './fixes';
import { problem, type Problem, type Rule } from './rule';

const UNKNOWN_CODE: Rule = {
  code: 'file/unknown-code',
  level: 'information',
  explanation: 'A `fen-ignore` comment names a code that no rule has, so it silences nothing.',
  example: `# fen-ignore-next-line side/invalidd\n${START_PLACEMENT} w KQkq - 0 1`,
  fix: 'Writes the code that it resembles.',
};

export const DIRECTIVE_RULES = [UNKNOWN_CODE];

export const unknownCode = (code: Token, known: readonly string[]): Problem =>
  problem(UNKNOWN_CODE, code, `No rule has the code ${quote(code.text)}.`, {
    fixes: () => similarWords(code.text, known).map((meant) => changeTo(code, meant)),
  });
