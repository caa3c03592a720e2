import { skipBlanks } from '../text/lines';
import { matchAt, type Token } from '../text/spans';
import { startsComment } from './declared-words';
import type { Fen } from './types';

export interface Operation {
  opcode: Token;
  operands: Token[];
  /** It follows a semicolon where none is needed, so it may be a plain comment. */
  mayBeComment: boolean;
}

const WORD = /"(?:[^"\\]|\\.)*"?|[^\s;,\0]+/y;

/** What follows the fields on a line: EPD operations, perft counts or a UCI move list. */
export function readOperations({ text, tail }: Fen): Operation[] {
  const operations: Operation[] = [];
  const mayBeComment = text[tail] === ';';
  let open: Operation | undefined;
  for (let at = skipBlanks(text, tail); at < text.length; at = skipBlanks(text, at)) {
    const word = matchAt(WORD, text, at)?.[0];
    if (word === undefined) {
      if (text[at++] === ';') open = undefined;
      continue;
    }
    if (startsComment(text, at)) break;
    const token = { start: at, end: at + word.length, text: word };
    if (open) open.operands.push(token);
    else operations.push((open = { opcode: token, operands: [], mayBeComment }));
    at = token.end;
  }
  return operations;
}

export const hasOperations = (fen: Fen): boolean => fen.tail < fen.text.length && !startsComment(fen.text, fen.tail);

export const isPerft = (fen: Fen): boolean =>
  fen.tail < fen.text.length && /(?:^|[\s;])(?:D\d+|perft\s*\d*)\s+\d/i.test(fen.text.slice(fen.tail));

const COUNTER_OPCODES = { halfmove: 'hmvc', fullmove: 'fmvn' } as const;

/** Where a counter is written: in its field, or in EPD's operation for it. */
export function counterOf(fen: Fen, name: keyof typeof COUNTER_OPCODES): Token | undefined {
  const field = fen[name];
  if (field) return field.valid ? field : undefined;
  const operand = readOperations(fen)
    .find(({ opcode }) => opcode.text === COUNTER_OPCODES[name])
    ?.operands.at(0);
  return operand && /^\d{1,9}$/.test(operand.text) ? operand : undefined;
}
