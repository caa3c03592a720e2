import { toBlockSpan } from '../fen/located';
import { readOperations } from '../fen/operations';
import { positionOf } from '../fen/position';
import type { FenRecord } from '../fen/record';
import { recordOfPosition } from '../pgn/derived-record';
import { playAsFarAsLegal } from '../pgn/moves';
import { illegalOperand, unplayableMoves } from '../rules/epd';
import type { Problem } from '../rules/rule';

/** The position that a record's `moves` lead to, or why they cannot be played. Undefined if it has none. */
export function playUciMoves(record: FenRecord): { record?: FenRecord; failure?: Problem } | undefined {
  const operation = readOperations(record.fen).find(({ opcode }) => opcode.text === 'moves');
  if (!operation?.operands.length) return undefined;
  const { opcode, operands } = operation;
  const failing = (found: Problem): { failure: Problem } => ({
    failure: { ...found, ...toBlockSpan(record.located, found) },
  });
  const position = positionOf(record);
  if (!position) return failing(unplayableMoves(opcode));
  const played = playAsFarAsLegal(
    position,
    operands.map(({ text }) => text),
  );
  if (played < operands.length) return failing(illegalOperand(position, operands[played]));
  return { record: recordOfPosition(position, record.variant, record.chess960) };
}
