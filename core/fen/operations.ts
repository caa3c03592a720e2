import { skipBlanks } from '../text/lines';
import { matchAt, tokenAt, type Token } from '../text/spans';
import { startsComment } from './declared-words';
import { describesPosition, meaningOfOpcode } from './opcodes';
import type { Fen } from './types';

export interface Operation {
  opcode: Token;
  operands: Token[];
  /** A semicolon stands between the fields and the operations, so all that follows may be a plain comment. */
  mayBeComment: boolean;
  /** Set if the previous operation has no semicolon: the offset where that belongs. */
  lacksSemicolonAt?: number;
}

const WORD = /"(?:[^"\\]|\\.)*"?|[^\s;,\0]+/y;

const STRING_FOLLOWS = /\s+"/y;
const OPERAND_FOLLOWS = /\s+[^\s;]/y;

/** Whether a word is the next opcode, although no semicolon has ended the open operation. */
function beginsNext(text: string, word: Token, { opcode, operands }: Operation): boolean {
  const last = operands.at(-1);
  if (!last || !meaningOfOpcode(word.text)) return false;
  // Unquoted text may hold any word, so it never counts as complete. "c3" is a square unless a string follows.
  const isComplete = last.text.endsWith('"') || describesPosition(opcode.text) || /^(?:hmvc|fmvn)$/.test(opcode.text);
  const needsString = /^[cv]\d$/.test(word.text);
  return isComplete && matchAt(needsString ? STRING_FOLLOWS : OPERAND_FOLLOWS, text, word.end) !== null;
}

/** What follows the fields on a line: EPD operations, perft counts or a UCI move list. */
export function readOperations({ text, tail }: Fen): Operation[] {
  const operations: Operation[] = [];
  const mayBeComment = text[tail] === ';';
  let open: Operation | undefined;
  for (let at = skipBlanks(text, tail); at < text.length; at = skipBlanks(text, at)) {
    const word = matchAt(WORD, text, at)?.[0];
    if (word === undefined) {
      if (text[at] === ';') open = undefined;
      at++;
      continue;
    }
    // "bm #3" and "ce #-2" count the moves to a mate.
    if (startsComment(text, at) && !(open && /^#-?\d+$/.test(word))) break;
    const token = tokenAt(at, word);
    if (open && !beginsNext(text, token, open)) open.operands.push(token);
    else {
      open = { opcode: token, operands: [], mayBeComment, lacksSemicolonAt: open?.operands.at(-1)?.end };
      operations.push(open);
    }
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
