import { COLORS, START_PLACEMENT } from '../chess/board';
import { plain } from '../fen/lookalikes';
import type { Field } from '../fen/types';
import { changeTo, shown } from './shared';
import { problem, type Problem, type Rule } from './rule';

const INVALID: Rule = {
  code: 'side/invalid',
  level: 'error',
  explanation: 'The side to move is `w` or `b`, in lower case.',
  example: `${START_PLACEMENT} W KQkq - 0 1`,
  fix: 'Writes `w` or `b`.',
};

export const SIDE_RULES = [INVALID];

export function invalidSide(side: Field): Problem {
  const word = plain(side.text).toLowerCase();
  const meant = COLORS.find((color) => word === color || word === color[0]);
  const message = `The side to move is w or b, in lower case, not ${shown(side.text)}.`;
  return problem(INVALID, side, message, {
    fixes: () => (meant ? [changeTo(side, meant[0], true)] : COLORS.map((color) => changeTo(side, color[0]))),
  });
}
