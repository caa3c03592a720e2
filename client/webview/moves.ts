import type { Move, Square } from 'chessops/types';
import { PAWN, kindOf, rankOf, roleOf, type Man } from '../../core/chess';
import type { Gesture } from '../../core/ide';
import { inTurn, isAwaitingEdit, perform } from './inputs';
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

/** The last move is not written yet, so the legal ones are not known. Any may be made, and is judged in its turn. */
export const isPlayingAhead = (): boolean => isAwaitingEdit() && legalMoves() !== undefined;

function play(move: Move): void {
  perform({ kind: 'play', move });
  // The board is now ahead of the text, which frees its pieces for the next move.
  update({ brush: undefined });
}

function promote(from: Square, to: Square): void {
  if (targetsOf(from).includes(to)) update({ promotion: { from, to } });
  else play({ from, to });
}

/** A piece was taken from one square to another, by mouse or keyboard. */
export function moveMan(from: Square, to: Square, man = manOnSquare(from)): void {
  if (canSetUp()) setUp({ kind: 'move', from, to });
  else if (kindOf(man) !== PAWN || rankOf(to) % 7 !== 0) play({ from, to });
  else inTurn(() => promote(from, to));
}

/** A piece came from the palette, or in play mode from a pocket. */
export function placeMan(square: Square, man: Man): void {
  if (canSetUp()) setUp({ kind: 'put', square, man });
  else play({ role: roleOf(man), to: square });
}

/** As on Lichess, painting a piece over its like removes it. */
export function paint(square: Square, brush: Man): void {
  placeMan(square, canSetUp() && manOnSquare(square) === brush ? 0 : brush);
}
