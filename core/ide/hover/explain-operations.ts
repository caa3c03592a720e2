import { isDrop } from 'chessops/types';
import { meaningOfOpcode } from '../../fen/opcodes';
import { readOperations } from '../../fen/operations';
import { positionOf } from '../../fen/position';
import type { FenRecord } from '../../fen/record';
import { arrowOf, readMove } from '../../pgn/moves';
import { covering, touches } from '../../text/spans';
import { counted, quote } from '../../text/wording';
import { explanation, type Explanation } from './explanation';

/** Opcodes whose every operand is a move from this position. */
const MOVE_LISTS = ['am', 'bm', 'pm', 'sm'];

/** The PGN standard (16.2.5) writes a mate as this score less the plies that lead to it. */
const MATE_SCORE = 32_767;
const HIGHEST_CENTIPAWNS = 32_000;

/** What a `ce` stands for if it is no count of centipawns: 32764 is a mate in 2, and -32765 being mated in 1. */
function meaningOfMateScore(score: number): string | undefined {
  const plies = MATE_SCORE - Math.abs(score);
  if (!Number.isInteger(score) || Math.abs(score) <= HIGHEST_CENTIPAWNS) return undefined;
  // The side to move mates on an odd ply, and is mated on an even one. Any other score is not on the standard's scale.
  const isOnScale = plies > 0 && plies % 2 === Number(score > 0);
  const length = isOnScale ? ` in ${counted(Math.ceil(plies / 2), 'move')}` : '';
  const outcome = `the side to move ${score > 0 ? 'mates' : 'is mated'}${length}`;
  return `Evaluation: a score beyond ±${HIGHEST_CENTIPAWNS} stands for a forced mate. This one says that ${outcome}.`;
}

export function explainOperation(record: FenRecord, offset: number): Explanation | undefined {
  const operation = readOperations(record.fen).find(({ opcode, operands }) =>
    touches(covering(opcode, operands.at(-1) ?? opcode), offset),
  );
  if (!operation) return undefined;
  const { opcode, operands, mayBeComment } = operation;
  const span = covering(opcode, operands.at(-1) ?? opcode);
  const mate = opcode.text === 'ce' ? meaningOfMateScore(Number(operands.at(0)?.text)) : undefined;
  const meaning = mate ?? meaningOfOpcode(opcode.text);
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
    arrows: moves.flatMap((move) => (isDrop(move) || !position ? [] : arrowOf(position, move))),
  });
}
