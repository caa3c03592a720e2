import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { manName, manOfLetter, squareList } from '../../core/chess/board';
import type { Ground } from './ground';
import { manOnSquare, moveMan, paint, placeMan, targetsOf } from './moves';
import { say } from './speech';
import { canSetUp, obstacle, onOtherBoard, state } from './store';

/** Editing from a square that has the focus. The result says whether it used the key. */
export function createSquareKeys(ground: Ground): (key: string, square: Square) => boolean {
  let held: Square | undefined;

  function hold(square: Square | undefined): void {
    held = square;
    ground.select(square);
  }

  function pickUp(square: Square): void {
    if (!manOnSquare(square)) return say(`${makeSquare(square)} is empty.`);
    const man = `${manName(manOnSquare(square))} on ${makeSquare(square)}`;
    const targets = targetsOf(square);
    if (!canSetUp() && targets.length === 0) return say(`The ${man} cannot move.`);
    hold(square);
    say(`Picked up the ${man}.${canSetUp() ? '' : ` It can go to ${squareList(targets, 'or')}.`}`);
  }

  function putBack(): void {
    hold(undefined);
    say('Put back.');
  }

  function activate(square: Square): void {
    const from = held;
    const reason = state.answer && obstacle(state.answer.view);
    if (reason) return say(reason);
    if (state.brush !== undefined) return paint(square, state.brush);
    if (from === undefined) return pickUp(square);
    if (from === square) return putBack();
    if (!canSetUp() && !targetsOf(from).includes(square)) {
      return targetsOf(square).length ? pickUp(square) : say(`It cannot go to ${makeSquare(square)}.`);
    }
    hold(undefined);
    moveMan(from, square);
  }

  onOtherBoard(() => (held = undefined));

  return (key, square) => {
    if (key === 'Enter' || key === ' ') activate(square);
    else if (key === 'Escape' && held !== undefined) putBack();
    else if (canSetUp() && (key === 'Delete' || key === 'Backspace')) placeMan(square, 0);
    else if (canSetUp() && manOfLetter(key)) placeMan(square, manOfLetter(key));
    else return false;
    return true;
  };
}
