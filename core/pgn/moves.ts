import { castlingSide, normalizeMove, type Position } from 'chessops/chess';
import { parseSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import { kingCastlesTo, opposite, parseUci } from 'chessops/util';
import { plainMove } from './notation';

export { whyNot, type Refusal } from './why-not';

/** The legal move that strict SAN names. */
export function readSan(position: Position, san: string): Move | undefined {
  const move = parseSan(position, san);
  // chessops would take "Kh1" for castling.
  return move && san[0] === 'K' && position.board[position.turn].has(move.to) ? undefined : move;
}

function readCoordinates(position: Position, text: string): Move | undefined {
  const written = parseUci(text.replace(/[-x=]/g, '').toLowerCase());
  if (!written || !position.isLegal(written)) return undefined;
  const move = normalizeMove(position, written);
  const wing = castlingSide(position, written);
  return !wing || written.to === move.to || written.to === kingCastlesTo(position.turn, wing) ? move : undefined;
}

/** The legal move that a text names, in SAN as people type it or in UCI. */
export function readMove(position: Position, text: string): Move | undefined {
  const plain = plainMove(text);
  return readSan(position, plain) ?? (/^[a-h][1-8]/.test(plain) ? readCoordinates(position, plain) : undefined);
}

/** Plays a move, or passes the turn for a null move. */
export function play(position: Position, move: Move | undefined): void {
  if (move) return position.play(move);
  position.epSquare = undefined;
  position.halfmoves++;
  if (position.turn === 'black') position.fullmoves++;
  position.turn = opposite(position.turn);
}
