import { opposite } from 'chessops/util';
import { SQUARES, colorOf, manOn, sideName, squareList } from '../chess/board';
import { list } from '../text/wording';
import type { Proof } from './proof';
import type { Situation } from './situation';
import { takeBack } from './take-back';
import { someUnmove } from './unmoves';

/**
 * Whether any move can legally be taken back. This one test covers every impossible double check, and a side whose men
 * are all blocked or have castling rights.
 */
export const hasLastMove = (now: Situation): boolean =>
  someUnmove(now, (unmove) => takeBack(now, unmove) !== undefined);

/** Explains a position for which `hasLastMove` is false. */
export function noLastMove(now: Situation): Proof {
  const { board, census, turn, checkers } = now;
  const mover = opposite(turn);
  const king = census[turn].king;
  const opening = `${sideName(mover)} has no possible last move`;
  if (checkers.length > 0) {
    const men = list(checkers.map((square) => manOn(board, square)));
    const checks = checkers.length > 1 ? `from ${men} at once` : `from ${men}`;
    const message = `${opening}: no legal move can have put ${manOn(board, king)} in check ${checks}.`;
    return { kind: 'last-move', message, squares: [...checkers, king] };
  }
  const men = SQUARES.filter((square) => board[square] && colorOf(board[square]) === mover);
  const unmoved = men.filter((square) => now.unmoved.includes(square));
  const reasons: string[] = [];
  if (unmoved.length > 0)
    reasons.push(`the castling rights say that the pieces on ${squareList(unmoved)} have never moved`);
  if (unmoved.length < men.length) {
    const others = `no ${unmoved.length > 0 ? 'other ' : ''}${mover} piece has a square that it can legally have come from`;
    reasons.push(others);
  }
  return { kind: 'last-move', message: `${opening}: ${reasons.join(', and ')}.`, squares: men, field: 'side' };
}
