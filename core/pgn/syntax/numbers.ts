import type { Color } from 'chessops/types';
import type { Span, Token } from '../../text/spans';
import type { SyntaxNode } from './tree';

export interface MoveNumber extends Span {
  value: number;
  /** The side that the dots name: White for "5.", Black for "5...", and undefined for a bare "5". */
  color: Color | undefined;
}

/** Whose move it is, and its number. */
export interface Turn {
  turn: Color;
  fullmoves: number;
}

export function readNumber({ text, start, end }: Token): MoveNumber {
  let value = 0;
  let dots = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) value = value * 10 + code - 48;
    else if (code === 46) dots++;
    else if (text[at] === '…') dots += 3;
  }
  return { start, end, value, color: dots === 0 ? undefined : dots === 1 ? 'white' : 'black' };
}

/** Whether a token is "1." or "1", and not "1...". */
export function isMoveOne(token: Token & { kind: string }): boolean {
  const number = token.kind === 'number' ? readNumber(token) : undefined;
  return number?.value === 1 && number.color !== 'black';
}

/** Whether a node is "0." or "0...", a number that cannot continue an earlier game. */
export const isMoveZero = ({ kind, text }: SyntaxNode): boolean => kind === 'number' && /^0\D/.test(text);

export const fitsTurn = ({ value, color }: MoveNumber, { turn, fullmoves }: Turn): boolean =>
  value === fullmoves && (color ?? turn) === turn;

/** Whether a number is one ply ahead: "5..." where "5." is due, or "6." where "5..." is. */
export const skipsTurn = ({ value, color }: MoveNumber, { turn, fullmoves }: Turn): boolean =>
  turn === 'white' ? value === fullmoves && color === 'black' : value === fullmoves + 1 && color !== 'black';

/** The ply of a numbered move, counted from 0: "1." is ply 0, "1..." is ply 1, and "2." is ply 2. */
export const plyOf = (number: number, color: Color | undefined): number => 2 * (number - 1) + Number(color === 'black');
