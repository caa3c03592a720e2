import { ray } from 'chessops/attacks';
import type { Color, Rules, Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { areAdjacent } from '../../chess/attacks';
import { KNIGHT, kindOf, sideName } from '../../chess/board';
import { armyOf, type Census } from '../../chess/census';
import { checkersOf } from '../../chess/checkers';
import type { Fen } from '../../fen/types';
import { problem, type Problem, type Rule } from '../rule';
import { menOn, pointingAt, spanOfSquare } from '../shared';
import { opponentInCheck } from '../side';

/** Rules about kings in check. */

const ADJACENT_KINGS: Rule = {
  code: 'placement/adjacent-kings',
  level: 'warning',
  explanation: 'Kings never stand side by side, except in Atomic and Antichess.',
  example: '8/8/8/8/8/8/4k3/4K3 w - - 0 1',
  hasRepairs: true,
};

const IMPOSSIBLE_CHECK: Rule = {
  code: 'placement/impossible-check',
  level: 'warning',
  explanation:
    'One move gives two checks at most, one of them uncovered. So there are never three, two from knights and pawns, or two from opposite sides of the king. Racing Kings allows no check at all.',
  example: 'k7/2N5/1N6/8/8/8/8/4K3 b - - 0 1',
  hasRepairs: true,
};

export const CHECK_RULES = [ADJACENT_KINGS, IMPOSSIBLE_CHECK];

function whyImpossible(fen: Fen, king: Square, checkers: Square[], rules: Rules): string | undefined {
  if (rules === 'racingkings') return 'Racing Kings allows no check';
  // An explosion can uncover any number of checks.
  if (checkers.length < 2 || rules === 'atomic') return undefined;
  if (checkers.length > 2) return 'one move gives two checks at most';
  if (checkers.every((square) => kindOf(fen.placement.board[square]) <= KNIGHT)) {
    return 'one of two checks must be uncovered, and no knight or pawn can be';
  }
  return ray(checkers[0], checkers[1]).has(king) ? 'no move gives check from opposite sides of the king' : undefined;
}

function impossibleCheck(
  fen: Fen,
  census: Census,
  color: Color,
  checkers: Square[],
  rules: Rules,
): Problem | undefined {
  const { king } = armyOf(census, color);
  const reason = checkers.length ? whyImpossible(fen, king, checkers, rules) : undefined;
  if (reason === undefined) return undefined;
  const message = `${sideName(color)}'s king on ${makeSquare(king)} is in check from ${menOn(fen, checkers)}, but ${reason}.`;
  const details = { ...pointingAt(fen, checkers), squares: [king, ...checkers] };
  return problem(IMPOSSIBLE_CHECK, spanOfSquare(fen, king), message, details);
}

/**
 * Reports touching kings or an impossible check. `ownCheckers` holds the squares of the enemy pieces that give check to
 * the side to move.
 */
export function checkChecks(fen: Fen, census: Census, ownCheckers: Square[], rules: Rules): Problem | undefined {
  const white = census.white.king;
  const black = census.black.king;
  if (rules !== 'atomic' && rules !== 'antichess' && white >= 0 && black >= 0 && areAdjacent(white, black)) {
    const message = `The kings on ${makeSquare(white)} and ${makeSquare(black)} touch, but a king cannot move next to the other.`;
    return problem(ADJACENT_KINGS, spanOfSquare(fen, white), message, {
      ...pointingAt(fen, [black]),
      squares: [white, black],
    });
  }
  if (!fen.turn || !fen.side) return undefined;
  const waiting = opposite(fen.turn);
  const checkers = checkersOf(fen.placement.board, census, waiting, rules);
  if (checkers.length === 0) return impossibleCheck(fen, census, fen.turn, ownCheckers, rules);
  if (rules === 'racingkings') return impossibleCheck(fen, census, waiting, checkers, rules);
  return opponentInCheck(fen, fen.side, fen.turn, armyOf(census, waiting).king, checkers);
}
