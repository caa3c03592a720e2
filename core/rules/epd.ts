import type { Position } from 'chessops/chess';
import { START_PLACEMENT } from '../chess/board';
import { readOperations, type Operation } from '../fen/operations';
import { positionOf } from '../fen/position';
import type { FenRecord } from '../fen/record';
import { meantMoves } from '../pgn/meant-moves';
import { readMove } from '../pgn/moves';
import { whyNot } from '../pgn/why-not';
import type { Token } from '../text/spans';
import { quote } from '../text/wording';
import { problem, type Fix, type Problem, type Rule } from './rule';
import { changeTo } from './shared';

const ILLEGAL_MOVE: Rule = {
  code: 'epd/illegal-move',
  level: 'warning',
  explanation: 'The moves of `bm` and `am` are legal in the position, in SAN or in UCI.',
  example: `${START_PLACEMENT} w KQkq - bm Nf4;`,
  exampleFile: 'epd',
  fix: 'Writes a legal move that may have been meant.',
  isRepaired: true,
};

export const EPD_RULES = [ILLEGAL_MOVE];

const VERDICTS = { ambiguous: 'is ambiguous', illegal: 'cannot be played', unreadable: 'is no move' };

/** Suites put check signs, annotations and scores among the moves. */
const isAside = ({ text }: Token): boolean => /^(?:[-+#!?=/.\d]+|e\.?p\.?|or|and)$/.test(text) && !/^0-0/.test(text);

function checkMoves(position: Position, { opcode, operands, mayBeComment }: Operation): Problem[] {
  const problems: Problem[] = [];
  for (const operand of operands.filter((word) => !isAside(word))) {
    const text = operand.text.replace(/^"|"$/g, '').replace(/^\d*(?:\.+|…)/, '');
    if (readMove(position, text) || text.split('/').every((choice) => readMove(position, choice))) continue;
    const { kind, reason } = whyNot(position, text);
    // Words that are no moves at all are a comment, or the next operation after a lost semicolon.
    if (kind === 'unreadable' && (mayBeComment || operand !== operands[0] || operand.text.startsWith('"'))) break;
    const fixes = (): Fix[] => meantMoves(position, text, []).map(({ san }) => changeTo(operand, san));
    problems.push(
      problem(ILLEGAL_MOVE, operand, `The ${opcode.text} move ${quote(text)} ${VERDICTS[kind]}: ${reason}.`, { fixes }),
    );
  }
  return problems;
}

export function checkOperations(record: FenRecord): Problem[] {
  if (!/[ab]m\s/.test(record.fen.text.slice(record.fen.tail))) return [];
  const position = positionOf(record);
  const operations = readOperations(record.fen).filter(({ opcode }) => opcode.text === 'bm' || opcode.text === 'am');
  return position ? operations.flatMap((operation) => checkMoves(position, operation)) : [];
}

export function illegalOperand(position: Position, move: Token): Problem {
  const { kind, reason } = whyNot(position, move.text);
  return problem(ILLEGAL_MOVE, move, `The move ${quote(move.text)} ${VERDICTS[kind]}: ${reason}.`);
}

export const unplayableMoves = (opcode: Token): Problem =>
  problem(ILLEGAL_MOVE, opcode, 'The moves cannot be played, since the FEN gives no legal position.');
