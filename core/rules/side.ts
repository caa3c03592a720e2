import type { Color, Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { COLORS, START_PLACEMENT, sideName } from '../chess/board';
import { plain } from '../fen/lookalikes';
import type { Fen, Field } from '../fen/types';
import { problem, type Problem, type Rule } from './rule';
import { changeTo, menOn, pointingAt, quotedWithLookAlike } from './shared';

const INVALID: Rule = {
  code: 'side/invalid',
  level: 'error',
  explanation: 'The side to move is `w` or `b`, in lower case.',
  example: `${START_PLACEMENT} W KQkq - 0 1`,
  fix: 'Writes `w` or `b` for a capital or a whole word.',
  hasRepairs: true,
};

export const OPPONENT_IN_CHECK: Rule = {
  code: 'side/opponent-in-check',
  level: 'warning',
  explanation: 'The side that has just moved cannot be in check.',
  example: 'k7/8/8/8/8/8/8/R3K3 w - - 0 1',
  hasRepairs: true,
};

export const SIDE_RULES = [INVALID, OPPONENT_IN_CHECK];

export function invalidSide(side: Field): Problem {
  const word = plain(side.text).toLowerCase();
  const meant = COLORS.find((color) => word === color || word === color[0]);
  const message = `The side to move is w or b, in lower case, not ${quotedWithLookAlike(side.text)}.`;
  return problem(INVALID, side, message, {
    fixes: () => (meant ? [changeTo(side, meant[0], true)] : []),
  });
}

export function opponentInCheck(fen: Fen, side: Field, turn: Color, king: Square, checkers: Square[]): Problem {
  const message = `It cannot be ${sideName(turn)}'s move: ${sideName(opposite(turn))}'s king on ${makeSquare(king)} is in check from ${menOn(fen, checkers)}.`;
  return problem(OPPONENT_IN_CHECK, side, message, pointingAt(fen, [king, ...checkers]));
}
