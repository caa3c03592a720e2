import type { Position } from 'chessops/chess';
import { normalizeMove } from 'chessops/chess';
import type { Move, Square } from 'chessops/types';
import { PAWN, kindOf, rankOf, roleOf, type Man } from '../../core/chess';
import { legalMovesIn, positionToPlay, type Gesture, type LegalMoves } from '../../core/ide';
import { isCurrent, perform, refuse, send } from './inputs';
import { activeMode, canSetUp, isPlaying } from './modes';
import { shownView, state, update } from './store';

/** Moving a piece either sets the position up, or plays a move, which is shown at once and written afterwards. */

export const manOnSquare = (square: Square): Man => shownView()?.picture.board[square] ?? 0;

/** The position on the board, with any moves that are not in the text yet. It exists only in Play and Record mode. */
function positionInPlay(): { position: Position; chess960: boolean } | undefined {
  const play = state.answer?.view.play;
  if (!play || 'refusal' in play || !isPlaying()) return undefined;
  const position = state.ahead?.position ?? positionToPlay(play);
  return position && { position, chess960: play.chess960 };
}

export function legalMoves(): LegalMoves | undefined {
  const inPlay = positionInPlay();
  return inPlay && legalMovesIn(inPlay.position, inPlay.chess960);
}

export const targetsOf = (from: Square): Square[] => legalMoves()?.targets.find(([own]) => own === from)?.[1] ?? [];

export const dropTargetsOf = (man: Man | undefined): Square[] =>
  (man && legalMoves()?.drops.find(([held]) => held === man)?.[1]) || [];

/** True while the position after a step is awaited. Any piece can then be moved, and its move is checked later. */
export const isPlayingBlind = (): boolean => isPlaying() && !isCurrent();

/** Record mode writes the move into the game, whereas Play mode writes the FEN of the position after it. */
export function playMove(move: Move): void {
  const position = positionInPlay()?.position.clone();
  if (!position?.isLegal(move)) return refuse('That move is not legal.');
  const { epoch, visit } = state;
  if (activeMode() === 'record') send({ kind: 'moves', gesture: { kind: 'record', move }, epoch });
  else send({ kind: 'gesture', gesture: { kind: 'play', move }, epoch });
  position.play(normalizeMove(position, move));
  const marks = activeMode() === 'record' ? [...('from' in move ? [move.from] : []), move.to] : [];
  update({ ahead: { position, marks }, visit: visit + 1, brush: undefined, promotion: undefined });
}

/** The first edit switches to Set up, which shows the spare pieces. */
function setUp(gesture: Gesture): void {
  perform(gesture);
  update({ mode: 'set-up' });
}

/** A piece was taken from one square to another, by mouse or keyboard. */
export function moveMan(from: Square, to: Square): void {
  if (canSetUp()) return setUp({ kind: 'move', from, to });
  const promotes = kindOf(manOnSquare(from)) === PAWN && rankOf(to) % 7 === 0 && targetsOf(from).includes(to);
  if (promotes) update({ promotion: { from, to } });
  else playMove({ from, to });
}

/** Puts a spare piece on a square, or clears it if `man` is 0. In play, the piece is dropped from a pocket. */
export function placeMan(square: Square, man: Man): void {
  if (canSetUp()) setUp({ kind: 'put', square, man });
  else playMove({ role: roleOf(man), to: square });
}

/** As on Lichess, putting a piece on a square that already has the same piece removes it. */
export function paint(square: Square, brush: Man): void {
  placeMan(square, canSetUp() && manOnSquare(square) === brush ? 0 : brush);
}
