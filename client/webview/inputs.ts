import type { Move } from 'chessops/types';
import type { Gesture } from '../../core/ide';
import type { Input } from '../../protocol/page';
import { isRecording, post, state, update } from './store';

/** The page changes nothing itself. It sends inputs, and redraws from the document. */

let sent = 0;
let handled = 0;
let lastEdit = 0;
const waiting: (() => void)[] = [];

export const isCurrent = (): boolean => handled >= sent;

/** True until the last gesture is in the document. Drawing `state` until then would undo it on the screen. */
export const isAwaitingEdit = (): boolean => handled < lastEdit;

/** Runs an action that depends on what is shown, such as a key on a square, once all before it have had their effect. */
export function inTurn(action: () => void): void {
  if (isCurrent() && waiting.length === 0) action();
  else waiting.push(action);
}

export function send(input: Input): void {
  post({ type: 'input', input, number: ++sent });
  if (input.kind === 'gesture' || input.kind === 'moves') lastEdit = sent;
  // The redraw frees the pieces, so that a move that is played straight after a step is not lost.
  if (isRecording()) update({});
}

/** Sends at once, unless `inTurn` has queued actions: the input must not overtake them. */
export function sendInOrder(input: Input): void {
  if (waiting.length === 0) send(input);
  else waiting.push(() => send(input));
}

export const perform = (gesture: Gesture): void => send({ kind: 'gesture', gesture, epoch: state.epoch });

/** Record mode writes the move itself, and Play the position after it. */
export const playMove = (move: Move): void =>
  isRecording()
    ? send({ kind: 'moves', gesture: { kind: 'record', move }, epoch: state.epoch })
    : perform({ kind: 'play', move });

export const performInOrder = (gesture: Gesture): void => sendInOrder({ kind: 'gesture', gesture, epoch: state.epoch });

/** The extension has handled the first `count` inputs: draws their result, then runs the queued actions. */
export function acknowledge(count: number, draw: () => void): void {
  handled = count;
  draw();
  while (isCurrent() && waiting.length > 0) waiting.shift()?.();
}
