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

/** View stands in for the chosen mode on a position that does not allow it. The choice holds again on the next one. */
export const activeMode = (): Mode => (allowsMode(state.mode) ? state.mode : 'view');

export const isPlaying = (): boolean => activeMode() === 'play' || activeMode() === 'record';

export const canEditFields = (): boolean => allowsMode('set-up') && (activeMode() === 'set-up' || !isTiedToMoves());

/** In View mode, moving a piece switches to Set up, unless a game's moves start from the position. */
export const canSetUp = (): boolean => canEditFields() && !isPlaying();

/** Why the pieces cannot be moved. */
export function obstacle(): string | undefined {
  if (!state.answer || activeMode() !== 'view') return undefined;
  const { view, game, recording } = state.answer;
  return (
    (game?.isDerived ? recording.refusal : undefined) ?? view.lock ?? (isTiedToMoves() ? TIED_TO_MOVES : undefined)
  );
}

export const chooseMode = (mode: Mode): void =>
  update({ mode, brush: undefined, held: undefined, promotion: undefined, notice: undefined });
