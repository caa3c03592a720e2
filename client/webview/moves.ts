import type { Square } from 'chessops/types';
import { PAWN, kindOf, rankOf, roleOf, type Man } from '../../core/chess';
import type { Gesture } from '../../core/ide';
import { perform } from './inputs';
import { canSetUp, legalMoves, state, update } from './store';

export const manOnSquare = (square: Square): Man => state.answer?.view.picture.board[square] ?? 0;

export const targetsOf = (from: Square): Square[] => legalMoves()?.targets.find(([own]) => own === from)?.[1] ?? [];

export const dropTargetsOf = (man: Man | undefined): Square[] =>
  legalMoves()?.drops.find(([held]) => held === man)?.[1] ?? [];

/** The first edit brings out the spare pieces. */
function setUp(gesture: Gesture): void {
  perform(gesture);
  update({ mode: 'set-up' });
}

/** A piece was taken from one square to another, by mouse or keyboard. */
export function moveMan(from: Square, to: Square): void {
  const promotes = kindOf(manOnSquare(from)) === PAWN && rankOf(to) % 7 === 0;
  if (canSetUp()) setUp({ kind: 'move', from, to });
  else if (promotes) update({ promotion: { from, to } });
  else perform({ kind: 'play', move: { from, to } });
}

/** A piece came from the palette, or in play mode from a pocket. */
export function placeMan(square: Square, man: Man): void {
  if (canSetUp()) return setUp({ kind: 'put', square, man });
  perform({ kind: 'play', move: { role: roleOf(man), to: square } });
  update({ brush: undefined });
}

/** As on Lichess, painting a piece over its like removes it. */
export function paint(square: Square, brush: Man): void {
  placeMan(square, canSetUp() && manOnSquare(square) === brush ? 0 : brush);
}
