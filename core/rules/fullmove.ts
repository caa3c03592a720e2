import { START_PLACEMENT } from '../chess/board';
import type { Fen, Field } from '../fen/types';
import { problem, type Problem, type Rule } from './rule';
import { changeTo, invalidCounter } from './shared';

const INVALID_FULLMOVE: Rule = {
  code: 'fullmove/invalid',
  level: 'error',
  explanation: 'The fullmove number is a whole number from 1.',
  example: `${START_PLACEMENT} w KQkq - 0 1.`,
  fix: 'Writes the number that it resembles.',
  hasRepairs: true,
};

const ZERO: Rule = {
  code: 'fullmove/zero',
  level: 'warning',
  explanation: 'The fullmove number starts at 1. Some programs write 0, and others reject it.',
  example: `${START_PLACEMENT} w KQkq - 0 0`,
  fix: 'Writes 1.',
  hasRepairs: true,
};

export const FULLMOVE_RULES = [INVALID_FULLMOVE, ZERO];

export const invalidFullmove = (field: Field): Problem => invalidCounter(INVALID_FULLMOVE, 'fullmove', field);

export function checkMoveNumber(fen: Fen, fullmove: Field): Problem | undefined {
  if (fullmove.text[0] !== '0' || Number(fullmove.text) !== 0) return undefined;
  return problem(ZERO, fullmove, 'The fullmove number starts at 1, not 0.', {
    // The fix is safe only if the halfmove clock is 0: in "1 0" the counters may be swapped instead.
    fixes: () => [changeTo(fullmove, '1', fen.halfmove?.text === '0')],
  });
}
