import type { Move, Square } from 'chessops/types';
import { PAWN, kindOf, rankOf, roleOf, type Man } from '../../core/chess';
import type { Gesture } from '../../core/ide';
import { inTurn, isAwaitingEdit, isCurrent, perform, playMove } from './inputs';
import { canSetUp, isRecording, legalMoves, state, update } from './store';

export const manOnSquare = (square: Square): Man => state.answer?.view.picture.board[square] ?? 0;

export const targetsOf = (from: Square): Square[] => legalMoves()?.targets.find(([own]) => own === from)?.[1] ?? [];

export const dropTargetsOf = (man: Man | undefined): Square[] =>
  legalMoves()?.drops.find(([held]) => held === man)?.[1] ?? [];

/** The first edit switches to set-up mode, which shows the spare pieces. */
function setUp(gesture: Gesture): void {
  perform(gesture);
  update({ mode: 'set-up' });
}

/** While the last move or step is under way, the legal replies are not known. Any move is sent, and checked later. */
export const isPlayingAhead = (): boolean =>
  (isRecording() ? !isCurrent() : isAwaitingEdit()) && legalMoves() !== undefined;

function play(move: Move): void {
  playMove(move);
  // This also redraws, which lets any piece be moved while `isPlayingAhead`.
  update({ brush: undefined });
}

function promote(from: Square, to: Square): void {
  if (targetsOf(from).includes(to)) update({ promotion: { from, to } });
  else play({ from, to });
}

/** A piece was taken from one square to another, by mouse or keyboard. */
export function moveMan(from: Square, to: Square, man = manOnSquare(from)): void {
  if (canSetUp()) setUp({ kind: 'move', from, to });
  else if (kindOf(man) === PAWN && [0, 7].includes(rankOf(to))) inTurn(() => promote(from, to));
  else play({ from, to });
}

/** A piece came from the palette, or in play mode from a pocket. */
export function placeMan(square: Square, man: Man): void {
  if (canSetUp()) setUp({ kind: 'put', square, man });
  else play({ role: roleOf(man), to: square });
}

/** As on Lichess, putting a piece on a square that already has the same piece removes it. */
export function paint(square: Square, brush: Man): void {
  placeMan(square, canSetUp() && manOnSquare(square) === brush ? 0 : brush);
}
