import type { Color } from 'chessops/types';
import type { Span } from '../text/spans';
import type { Scanner } from './scanner';

export interface MoveNumber extends Span {
  value: number;
  /** Black after several dots, White after one. */
  color: Color | undefined;
}

/** Whose move it is, and its number. */
export interface Turn {
  turn: Color;
  fullmoves: number;
}

export function readNumber({ text, start, end }: Scanner): MoveNumber {
  let value = 0;
  let dots = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) value = value * 10 + code - 48;
    else if (code === 46) dots++;
    else if (text[at] === '…') dots += 3;
  }
  return { start, end, value, color: dots === 0 ? undefined : dots === 1 ? 'white' : 'black' };
}

/** Whether the scanner stands on "1." or "1", and not on "1...". */
export function isAtMoveOne(scanner: Scanner): boolean {
  const number = scanner.kind === 'number' ? readNumber(scanner) : undefined;
  return number?.value === 1 && number.color !== 'black';
}

/** Whether the scanner stands on "0." or "0...", a number that cannot continue an earlier game. */
export const isAtMoveZero = ({ kind, token }: Scanner): boolean => kind === 'number' && /^0\D/.test(token);

export const fitsTurn = ({ value, color }: MoveNumber, { turn, fullmoves }: Turn): boolean =>
  value === fullmoves && (color ?? turn) === turn;

/** Whether a number is one ply ahead: "5..." where "5." is due, or "6." where "5..." is. */
export const skipsTurn = ({ value, color }: MoveNumber, { turn, fullmoves }: Turn): boolean =>
  turn === 'white' ? value === fullmoves && color === 'black' : value === fullmoves + 1 && color !== 'black';

/** Counts the moves of both sides: White's first is 0. */
export const plyOf = (number: number, color: Color | undefined): number => 2 * (number - 1) + Number(color === 'black');
