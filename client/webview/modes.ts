import { TIED_TO_MOVES } from '../../core/ide';
import { state, update, type Mode } from './store';

/** What the pieces do in each mode, and which modes the position allows. */

const isTiedToMoves = (): boolean => state.answer?.game?.isTiedToMoves === true;

export function allowsMode(mode: Mode): boolean {
  if (!state.answer) return false;
  const { view, recording } = state.answer;
  const isPlayable = !('refusal' in view.play);
  if (mode === 'record') return isPlayable && recording.refusal === undefined;
  if (mode === 'play') return isPlayable && !view.lock && !isTiedToMoves();
  return mode === 'view' || !view.lock;
}

/** The chosen mode, or View if this position does not allow it. The choice is kept for the next position that does. */
export const activeMode = (): Mode => (allowsMode(state.mode) ? state.mode : 'view');

export const isPlaying = (): boolean => activeMode() === 'play' || activeMode() === 'record';

export const canEditFields = (): boolean => allowsMode('set-up') && (activeMode() === 'set-up' || !isTiedToMoves());

/** Whether pieces move freely. They do in View too, unless the position is locked or a game's moves start from it. */
export const canSetUp = (): boolean => canEditFields() && !isPlaying();

/** The reason why the pieces cannot be moved, or undefined if they can. */
export function whyPiecesCannotMove(): string | undefined {
  if (!state.answer || activeMode() !== 'view') return undefined;
  const { view, game, recording } = state.answer;
  return (
    (game?.isDerived ? recording.refusal : undefined) ?? view.lock ?? (isTiedToMoves() ? TIED_TO_MOVES : undefined)
  );
}

export const chooseMode = (mode: Mode): void =>
  update({ mode, brush: undefined, held: undefined, promotion: undefined, notice: undefined });
