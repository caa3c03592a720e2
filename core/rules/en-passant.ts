import type { Rules, Square } from 'chessops/types';
import { makeSquare, opposite, parseSquare } from 'chessops/util';
import { manOn, rankOf, sideName, type Board } from '../chess/board';
import { doublePushOver, pushFault, type DoublePush, type PushFault } from '../chess/en-passant';
import { isValid } from '../fen/fields';
import { plain } from '../fen/lookalikes';
import { isWhole, type Fen, type Field } from '../fen/types';
import { list } from '../text/wording';
import { problem, related, type Problem, type Rule } from './rule';
import { changeTo, quotedWithLookAlike, spanOfSquare } from './shared';

const AFTER_E4 = '4k3/8/8/8/4P3/8/8/4K3';

const INVALID: Rule = {
  code: 'en-passant/invalid',
  level: 'error',
  explanation: 'The field is `-`, or the square on rank 3 or 6 that a pawn has just skipped.',
  example: `${AFTER_E4} b - e4 0 1`,
  fix: 'Writes the square in lower case, or a plain `-`.',
  hasRepairs: true,
};

export const WRONG_SIDE: Rule = {
  code: 'en-passant/wrong-side',
  level: 'warning',
  explanation: 'The square is on rank 3 with Black to move, and on rank 6 with White to move.',
  example: `${AFTER_E4} w - e3 0 1`,
  hasRepairs: true,
};

const NO_DOUBLE_PUSH: Rule = {
  code: 'en-passant/no-double-push',
  level: 'warning',
  explanation:
    'The last move was a double push: its pawn stands beyond the square, the two squares behind it are empty, and the other king was not in check before.',
  example: `${AFTER_E4} b - d3 0 1`,
  hasRepairs: true,
};

export const EN_PASSANT_RULES = [INVALID, WRONG_SIDE, NO_DOUBLE_PUSH];

export function invalidEnPassant(fen: Fen, field: Field): Problem {
  const meant = plain(field.text).toLowerCase().replace(/^-+$/, '-');
  const square = parseSquare(meant);
  const wanted = fen.turn ? `rank ${fen.turn === 'white' ? 6 : 3}` : 'rank 3 or 6';
  const message = isValid('enPassant', meant)
    ? `The en passant field is written ${meant}, not ${quotedWithLookAlike(field.text)}.`
    : `${quotedWithLookAlike(field.text)} is no en passant square. Write the square on ${wanted} that a pawn has just skipped, or - for none.`;
  return problem(INVALID, field, message, {
    squares: square === undefined ? [] : [square],
    fixes: () => (isValid('enPassant', meant) ? [changeTo(field, meant, true)] : []),
  });
}

function describeFault(board: Board, push: DoublePush, fault: PushFault): { reason: string; squares: Square[] } {
  if (fault.kind === 'no-pawn')
    return { reason: `there is no ${push.color} pawn on ${makeSquare(push.to)}`, squares: [push.to] };
  if (fault.kind === 'occupied')
    return { reason: `${manOn(board, fault.square)} is in the way`, squares: [fault.square] };
  const before = board.with(push.from, board[push.to]);
  const checkers = list(fault.checkers.map((square) => manOn(before, square)));
  const reason = `${sideName(opposite(push.color))} would have been in check before it, from ${checkers}`;
  return { reason, squares: [fault.king, ...fault.checkers] };
}

export function checkEnPassant(fen: Fen, field: Field, skipped: Square, rules: Rules): Problem | undefined {
  const push = doublePushOver(skipped);
  if (fen.side && fen.turn === push.color) {
    const mover = sideName(push.color);
    const message = `${field.text} says that ${mover} has just pushed a pawn, but it is ${mover}'s move. With ${mover} to move, the en passant square is on rank ${8 - rankOf(skipped)}.`;
    return problem(WRONG_SIDE, field, message, {
      squares: [skipped],
      related: [related(fen.side, `${mover} is to move`)],
    });
  }
  const { board } = fen.placement;
  const fault = isWhole(fen.placement) ? pushFault(board, push, rules) : undefined;
  if (!fault) return undefined;
  const { reason, squares } = describeFault(board, push, fault);
  const message = `${field.text} says that the last move was ${makeSquare(push.from)}–${makeSquare(push.to)}, but ${reason}.`;
  return problem(NO_DOUBLE_PUSH, field, message, {
    squares: [skipped, ...squares],
    related: squares.map((square) => related(spanOfSquare(fen, square), `The square ${makeSquare(square)}`)),
  });
}
