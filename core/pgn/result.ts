import type { Position } from 'chessops/chess';
import { STANDARD_START } from '../chess/start-positions';
import type { Game } from './game';
import type { Notation } from './languages';
import { readMove } from './moves';
import { isDoubleZero } from './notation';
import { fitsTurn, isAtMoveOne, readNumber } from './numbers';
import type { Scanner } from './scanner';
import { tagNamed } from './tags';
import { inEnglish } from './translate';

/** Some organisers end a game that both sides forfeit with "0-0". */
export const isForfeited = ({ tags }: Game): boolean => isDoubleZero(tagNamed(tags, 'Result')?.value.text.trim() ?? '');

/** Whether the scanner stands on a "0-0" that no more of the game follows. */
export function isAtFinalZeros(scanner: Scanner): boolean {
  if (scanner.text[scanner.start] !== '0' || !isDoubleZero(scanner.token)) return false;
  const next = scanner.peek();
  return next.kind === 'end' || next.kind === 'tag' || next.kind === 'word' || isAtMoveOne(next);
}

/** Whether the text after the result at the scanner goes on from a position, and so begins no other game. */
export function goesOn(scanner: Scanner, reached: Position, notation: Notation): boolean {
  const next = scanner.peek();
  const move = inEnglish(next.token, notation);
  if (next.kind === 'move') return !readMove(STANDARD_START, move) && !!readMove(reached, move);
  if (next.kind !== 'number' || isAtMoveOne(next)) return false;
  return fitsTurn(readNumber(next), reached) && next.peek().kind === 'move';
}
