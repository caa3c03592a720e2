import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { SQUARES, manName, type Arrow, type Man } from '../../chess/board';
import { describePosition } from '../../draw/describe';
import { isRing } from '../../fen/drawing';
import { FIELD_NAMES, FIELD_TITLES } from '../../fen/types';
import { capitalised, counted } from '../../text/wording';
import { fromPlainPicture } from './plain-picture';
import type { BoardView } from './types';

/** Castling changes four squares. If more have changed, the whole position is read out instead. */
const MOST_LISTED = 4;

export const describeSquare = (square: Square, man: Man): string =>
  `${makeSquare(square)}, ${man ? manName(man) : 'empty'}`;

function describeMen(before: readonly Man[], after: readonly Man[], changed: readonly Square[]): string[] {
  const vacated = changed.filter((square) => !after[square]);
  const arrivals = changed
    .filter((square) => after[square])
    .map((to) => {
      const index = vacated.findIndex((from) => before[from] === after[to]);
      const route = index < 0 ? 'on' : `from ${makeSquare(vacated.splice(index, 1)[0])} to`;
      return `${manName(after[to])} ${route} ${makeSquare(to)}`;
    });
  return [...arrivals, ...vacated.map((square) => `${manName(before[square])} removed from ${makeSquare(square)}`)];
}

function describeShape(shape: Arrow): string {
  const { from, to, ink = 'green' } = shape;
  return isRing(shape)
    ? `${ink} ring on ${makeSquare(from)}`
    : `${ink} arrow from ${makeSquare(from)} to ${makeSquare(to)}`;
}

function describeShapes(before: readonly Arrow[] = [], after: readonly Arrow[] = [], isSameBoard: boolean): string[] {
  const [old, now] = [before.map(describeShape), after.map(describeShape)];
  const removed = isSameBoard ? old.filter((shape) => !now.includes(shape)) : [];
  return [...now.filter((shape) => !old.includes(shape)), ...removed.map((shape) => `${shape} removed`)];
}

/** What a screen reader says when the panel goes from one view to the next; empty if nothing has changed. */
export function describeChange(before: BoardView | undefined, after: BoardView): string {
  const changed = SQUARES.filter((square) => before?.picture.board[square] !== after.picture.board[square]);
  if (!before || changed.length > MOST_LISTED) return describePosition(fromPlainPicture(after.picture));
  const fields = FIELD_NAMES.filter(
    (name) => name !== 'side' && before.fields[name]?.text !== after.fields[name]?.text,
  );
  const spoken = (text = 'not written'): string => (text === '-' ? 'none' : text);
  const inHand = after.picture.pocket?.length ?? 0;
  const sentences = [
    ...describeMen(before.picture.board, after.picture.board, changed),
    ...(inHand === (before.picture.pocket?.length ?? 0) ? [] : [`${counted(inHand, 'piece')} in hand`]),
    ...(before.status === after.status ? [] : [after.status]),
    ...fields.map((name) => `${FIELD_TITLES[name]}: ${spoken(after.fields[name]?.text)}`),
    ...describeShapes(before.picture.arrows, after.picture.arrows, changed.length === 0),
    ...(before.problems.length === after.problems.length ? [] : [counted(after.problems.length, 'problem')]),
  ];
  return sentences.map((sentence) => `${capitalised(sentence)}.`).join(' ');
}
