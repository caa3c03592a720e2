import { toBlockProblem } from '../document/analyse/analysis';
import { toBlockSpan } from '../fen/located';
import { readOperations } from '../fen/operations';
import { positionOf } from '../fen/position';
import type { FenRecord } from '../fen/record';
import { recordOfPosition } from '../pgn/derived-record';
import { isNonMove } from '../pgn/move-list';
import { playAsFarAsLegal } from '../pgn/moves';
import { unplayableMoves } from '../rules/epd/listed-moves';
import type { Problem } from '../rules/rule';
import { covering, touches } from '../text/spans';

/**
 * Plays the UCI `moves` that follow a FEN. The result is undefined if there are none, and has no `record` if they
 * cannot be played. It then has a `failure`, unless `problems` already has one about those moves.
 */
export function playUciMoves(
  record: FenRecord,
  problems: readonly Problem[],
): { record?: FenRecord; failure?: Problem } | undefined {
  const operation = readOperations(record.fen).find(({ opcode }) => opcode.text === 'moves');
  const last = operation?.operands.at(-1);
  if (!operation || !last) return undefined;
  const span = toBlockSpan(record.located, covering(operation.opcode, last));
  if (problems.some(({ start }) => touches(span, start))) return {};
  const position = positionOf(record);
  const moves = operation.operands.filter((word) => !isNonMove(word)).map(({ text }) => text);
  if (position && playAsFarAsLegal(position, moves) === moves.length)
    return { record: recordOfPosition(position, record.variant, record.chess960) };
  return { failure: toBlockProblem(unplayableMoves(operation.opcode), record) };
}
