import { makeSquare } from 'chessops/util';
import { defaultPosition } from 'chessops/variant';
import { EMPTY_PLACEMENT } from '../../chess/board';
import { usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import { toBlockEdit } from '../../fen/located';
import { describesPosition } from '../../fen/opcodes';
import { counterOf, readOperations } from '../../fen/operations';
import { recordAfter, type FenRecord } from '../../fen/record';
import { FIELD_NAMES, FIELD_TITLES, type Fen } from '../../fen/types';
import { menInHand } from '../../fen/variant-extras';
import { PLACEHOLDERS, editFields, type FieldValues } from '../../fen/write';
import { checkRecord } from '../../rules/check-record';
import type { Problem } from '../../rules/rule';
import { minimalEdits, type Edit } from '../../text/spans';
import { editsOfShape } from './draw-shape';
import type { Focus } from './focus';
import { DERIVED_REFUSAL, isTiedToMoves } from './game-steps';
import { lockOf } from './lock';
import { afterMove, fieldsOf } from './play';
import { pocketField, withManMoved, withManPut, withRight } from './set-up';
import {
  COUNTERS,
  LARGEST_COUNTER,
  LEAST_COUNTER,
  TIED_TO_MOVES,
  type Counter,
  type Gesture,
  type PositionGesture,
  type Refusal,
} from './types';

function withCounter(name: Counter, value: number): FieldValues | Refusal {
  const least = LEAST_COUNTER[name];
  if (Number.isInteger(value) && value >= least && value <= LARGEST_COUNTER) return { [name]: String(value) };
  return { refusal: `The ${FIELD_TITLES[name]} must be a whole number from ${least} to ${LARGEST_COUNTER}.` };
}

function valuesAfter(record: FenRecord, gesture: PositionGesture): FieldValues | Refusal {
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

/** EPD keeps its counters in operations. */
const counterEdits = (fen: Fen, values: FieldValues): Edit[] =>
  COUNTERS.flatMap((name) => {
    const operand = fen[name] ? undefined : counterOf(fen, name);
    return operand ? minimalEdits(operand.text, values[name] ?? operand.text, operand.start) : [];
  });

const problemsOf = (record: FenRecord): Problem[] => checkRecord(record).filter(({ rule }) => rule.level !== 'hint');

/** Why a legal move is refused: an operation such as `bm` would go stale, or the new FEN would have a problem. */
function whyMoveIsRefused(record: FenRecord, edits: Edit[]): string | undefined {
  const tied = readOperations(record.fen).find(({ opcode }) => describesPosition(opcode.text));
  if (tied) return `The ${tied.opcode.text} on this line would not fit the new position. Remove it first.`;
  const after = recordAfter(record, edits);
  if (!after || problemsOf(record).length > 0) return undefined;
  const [problem] = problemsOf(after);
  if (!problem) return undefined;
  const variant = record.chess960 && !after.chess960 ? variantNamed('chess960') : record.variant;
  if (variant === after.variant) return `After that move the FEN would be wrong. ${problem.message}`;
  return `After that move nothing would show that this is ${variant?.title}. Name the variant first, as in "fen-variant: ${variant?.id}".`;
}

/** The edits, in block offsets, that a gesture on the board makes. Fields that are not written stay unwritten. */
export function editsFor(record: FenRecord, gesture: PositionGesture): Edit[] | Refusal {
  const { fen } = record;
  const lock = lockOf(fen);
  if (lock) return { refusal: lock };
  const values = valuesAfter(record, gesture);
  if ('refusal' in values) return values;
  const inOperations = counterEdits(fen, values);
  for (const name of FIELD_NAMES) if (!fen[name]) values[name] = undefined;
  const edits = [...editFields(fen, values), ...inOperations];
  const refusal = gesture.kind === 'play' ? whyMoveIsRefused(record, edits) : undefined;
  return refusal ? { refusal } : edits.map((edit) => toBlockEdit(record.located, edit));
}

/** What a gesture does to the position that the panel shows. */
export function editsAt(text: string, focus: Focus, gesture: Gesture): Edit[] | Refusal {
  if (gesture.kind === 'draw') return editsOfShape(text, focus, gesture.shape);
  if (!focus.record) return { refusal: DERIVED_REFUSAL };
  return gesture.kind === 'play' && isTiedToMoves(focus) ? { refusal: TIED_TO_MOVES } : editsFor(focus.record, gesture);
}
