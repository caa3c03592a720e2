import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { manName, manOfLetter, squareList } from '../../core/chess';
import { inTurn, refuse } from './inputs';
import { canSetUp, whyPiecesCannotMove } from './modes';
import { manOnSquare, moveMan, paint, placeMan, targetsOf } from './moves';
import { choosePromotion, roleOfKey } from './promotion';
import { say } from './speech';
import { state, update } from './store';

/** This file handles the keys that edit the board while one of its squares has the focus. */

function pickUp(square: Square): void {
  if (!manOnSquare(square)) return say(`${makeSquare(square)} is empty.`);
  const piece = `${manName(manOnSquare(square))} on ${makeSquare(square)}`;
  const targets = targetsOf(square);
  if (!canSetUp() && targets.length === 0) return say(`The ${piece} cannot move.`);
  update({ held: square });
  say(`Picked up the ${piece}.${canSetUp() ? '' : ` It can go to ${squareList(targets, 'or')}.`}`);
}

function activate(square: Square): void {
  const { held, brush } = state;
  if (brush !== undefined) return paint(square, brush);
  if (held === undefined) return pickUp(square);
  if (held !== square && !canSetUp() && !targetsOf(held).includes(square)) {
    return targetsOf(square).length ? pickUp(square) : say(`It cannot go to ${makeSquare(square)}.`);
  }
  update({ held: undefined });
  if (held === square) say('Put back.');
  else moveMan(held, square);
}

function edit(key: string, square: Square): void {
  const isEnter = key === 'Enter' || key === ' ';
  // A fast typist may press the key for the promotion before its dialog has the focus.
  if (state.promotion) return choosePromotion(isEnter ? 'queen' : roleOfKey(key));
  const notice = whyPiecesCannotMove();
  if (notice) refuse(notice);
  else if (isEnter) activate(square);
  else if (canSetUp()) placeMan(square, manOfLetter(key));
}

/** Returns whether the key is one that edits. */
export function handleSquareKey(key: string, square: Square): boolean {
  const edits = ['Enter', ' ', 'Delete', 'Backspace'].includes(key) || manOfLetter(key) !== 0;
  if (edits) inTurn(() => edit(key, square));
  return edits;
}
