import type { Gesture } from '../../core/ide';
import { playsMove, type Input } from '../../protocol/page';
import { OUTDATED } from '../../protocol/server';
import { isPlaying } from './modes';
import { say } from './speech';
import { post, state, update } from './store';

/** The page changes no text itself. It sends numbered inputs, and the extension reports how many it has handled. */

let sent = 0;
let handled = 0;
/** The number of the last input that edits the position or plays a move. */
let lastEdit = 0;
/** The number of the last input whose effect on the board the page cannot work out itself, such as a step. */
let lastUnforeseen = 0;
const waiting: (() => void)[] = [];
/** True while an action from `waiting` runs. Its inputs are sent at once, ahead of the actions that still wait. */
let isTakingTurn = false;

/** Whether the board shows the position that all inputs so far lead to. */
export const isCurrent = (): boolean => handled >= lastUnforeseen && waiting.length === 0;

/** True until the last edit is in the document. Drawing the document's position sooner would seem to undo the edit. */
export const isAwaitingEdit = (): boolean => handled < lastEdit || waiting.length > 0;

/** Runs an action that depends on what is shown, such as a key on a square, once earlier inputs have taken effect. */
export function inTurn(action: () => void): void {
  if (isCurrent()) action();
  else waiting.push(action);
}

export function send(input: Input): void {
  post({ type: 'input', input, number: ++sent });
  Object.assign(state, { notice: undefined });
  if ('gesture' in input) lastEdit = sent;
  if (playsMove(input) || (input.kind === 'moves' && input.gesture.kind !== 'delete')) return;
  lastUnforeseen = sent;
  // The redraw lets any piece move (see `isPlayingBlind`), so that a move made straight after a step is not lost.
  if (isPlaying()) update({});
}

/** Sends at once, unless `inTurn` has queued actions: the input must not overtake them. */
export function sendInOrder(input: Input): void {
  if (isTakingTurn || waiting.length === 0) send(input);
  else waiting.push(() => send(input));
}

export const perform = (gesture: Gesture): void => sendInOrder({ kind: 'gesture', gesture, epoch: state.epoch });

/** Says why something was not done, and drops all that waits behind it. */
export function refuse(notice: string): void {
  const others = waiting.splice(0).length > 0 ? ' What followed it was not done either.' : '';
  update({ notice: notice + others });
  say(notice + others);
}

/**
 * Notes that the extension has handled the first `count` inputs, and then runs the actions that were waiting for it.
 * `draw` is told whether the board may have gone on to a position that the page could not work out, as after a step.
 */
export function acknowledge(count: number, epoch: number, draw: (isUnforeseen: boolean) => void): void {
  const isUnforeseen = epoch !== state.epoch || (handled < count && handled < lastUnforeseen);
  const dropped = epoch === state.epoch ? [] : waiting.splice(0);
  if (epoch !== state.epoch || count >= lastEdit) Object.assign(state, { ahead: undefined });
  handled = count;
  draw(isUnforeseen);
  if (dropped.length > 0 && !state.notice) refuse(OUTDATED);
  isTakingTurn = true;
  while (handled >= lastUnforeseen && waiting.length > 0) waiting.shift()?.();
  isTakingTurn = false;
}
