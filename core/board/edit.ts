import { makeSquare } from 'chessops/util';
import { defaultPosition } from 'chessops/variant';
import { EMPTY_PLACEMENT } from '../chess/board';
import { menInHand } from '../fen/extras';
import { FIELD_NAMES, FIELD_TITLES } from '../fen/types';
import { PLACEHOLDERS, editFields, type FieldValues } from '../fen/write';
import { toBlockEdit } from '../locate/located';
import { usualStart } from '../pgn/start';
import type { FenRecord } from '../record';
import type { Edit } from '../text';
import { lockOf } from './lock';
import { LARGEST_COUNTER, LEAST_COUNTER, type Counter, type Gesture } from './messages';
import { afterMove, fieldsOf } from './play';
import { pocketField, withManMoved, withManPut, withRight } from './set-up';

type Refusal = { refusal: string };

function withCounter(name: Counter, value: number): FieldValues | Refusal {
  const least = LEAST_COUNTER[name];
  if (Number.isInteger(value) && value >= least && value <= LARGEST_COUNTER) return { [name]: String(value) };
  return { refusal: `The ${FIELD_TITLES[name]} must be a whole number from ${least} to ${LARGEST_COUNTER}.` };
}

function valuesAfter(record: FenRecord, gesture: Gesture): FieldValues | Refusal {
  const { fen, variant } = record;
  switch (gesture.kind) {
    case 'move':
      return withManMoved(record, gesture.from, gesture.to);
    case 'put':
      return withManPut(record, gesture.square, gesture.man);
    case 'pocket': {
      const men = menInHand(fen);
      const last = men.lastIndexOf(gesture.man);
      const changed = gesture.change > 0 ? [...men, gesture.man] : men.filter((_, index) => index !== last);
      return { pocket: pocketField(record, changed) };
    }
    case 'side':
      return gesture.color === fen.turn ? {} : { side: gesture.color[0], enPassant: '-' };
    case 'castling':
      return withRight(record, gesture.rook, gesture.isWritten);
    case 'en-passant':
      // A pawn has just moved, so the clock is 0.
      return gesture.square === undefined
        ? { enPassant: '-' }
        : { enPassant: makeSquare(gesture.square), halfmove: '0' };
    case 'counter':
      return withCounter(gesture.name, gesture.value);
    case 'start':
      return fieldsOf(record, (variant && usualStart(variant)) ?? defaultPosition(variant?.rules ?? 'chess'));
    case 'clear':
      return { ...PLACEHOLDERS, placement: EMPTY_PLACEMENT, pocket: fen.placement.pocket && pocketField(record, []) };
    case 'play':
      return afterMove(record, gesture.move);
  }
}

/** The edits, in block offsets, that a gesture on the board makes. Fields that are not written stay unwritten. */
export function editsFor(record: FenRecord, gesture: Gesture): Edit[] | Refusal {
  const lock = lockOf(record.fen);
  if (lock) return { refusal: lock };
  const values = valuesAfter(record, gesture);
  if ('refusal' in values) return values;
  for (const name of FIELD_NAMES) if (!record.fen[name]) values[name] = undefined;
  return editFields(record.fen, values).map((edit) => toBlockEdit(record.located, edit));
}
