import { isDrop } from 'chessops/types';
import { meaningOfOpcode } from '../../fen/opcodes';
import { readOperations } from '../../fen/operations';
import { positionOf } from '../../fen/position';
import type { FenRecord } from '../../fen/record';
import { readMove } from '../../pgn/moves';
import { covering, touches } from '../../text/spans';
import { quote } from '../../text/wording';
import { explanation, type Explanation } from './explanation';

/** Opcodes whose every operand is a move from this position. */
const MOVE_LISTS = ['am', 'bm', 'pm', 'sm'];

export function explainOperation(record: FenRecord, offset: number): Explanation | undefined {
  const operation = readOperations(record.fen).find(({ opcode, operands }) =>
    touches(covering(opcode, operands.at(-1) ?? opcode), offset),
  );
  if (!operation) return undefined;
  const { opcode, operands, mayBeComment } = operation;
  const span = covering(opcode, operands.at(-1) ?? opcode);
  const meaning = meaningOfOpcode(opcode.text);
  if (!meaning)
    return mayBeComment || !/^[a-z]\w*$/i.test(opcode.text)
      ? undefined
      : explanation(span, `EPD operation ${quote(opcode.text)}`, ['The standard does not define this opcode.']);
  const position = positionOf(record);
  const firstOfLine = ['pv', 'moves'].includes(opcode.text) ? operands.slice(0, 1) : [];
  const texts = MOVE_LISTS.includes(opcode.text) ? operands : firstOfLine;
  const moves = position ? texts.flatMap(({ text }) => readMove(position, text) ?? []) : [];
  return explanation(span, opcode.text === 'moves' ? 'UCI moves' : `EPD operation ${opcode.text}`, [meaning], {
    marks: moves.filter(isDrop).map(({ to }) => to),
    arrows: moves.flatMap((move) => (isDrop(move) ? [] : { from: move.from, to: move.to })),
  });
}
