import { castlingSide, normalizeMove, type Position } from 'chessops/chess';
import { parseSan } from 'chessops/san';
import type { Move, NormalMove } from 'chessops/types';
import { kingCastlesTo, opposite, parseUci } from 'chessops/util';
import type { Arrow } from '../chess/board';
import { inLatin, isNullMove, mayBeRussianKnight, plainMove } from './notation';
import { readPlainSan } from './plain-san';
import { onlyMoveOf, readShortCapture } from './short-capture';

/** The legal move that strict SAN names. */
export function readSan(position: Position, san: string): Move | undefined {
  const plain = readPlainSan(position, san);
  if (plain) return plain;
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

export const UCI = /^[a-h][1-8][a-h][1-8][qrbn]?$/;

/** The legal move that a text names, in SAN as people type it or in UCI. */
export function readMove(position: Position, text: string): Move | undefined {
  // Tables hold millions of UCI moves, so SAN is not tried: "e2e4" read as SAN would be the same pawn move.
  if (UCI.test(text)) return readCoordinates(position, text);
  const plain = plainMove(text);
  const short = readShortCapture(position, plain);
  if (short) return onlyMoveOf(position, short);
  return readSan(position, plain) ?? (/^[a-h][1-8]/.test(plain) ? readCoordinates(position, plain) : undefined);
}

/** The legal move that a text with Cyrillic or Greek letters can only mean. */
function readLookAlike(position: Position, text: string): Move | undefined {
  const latin = inLatin(text);
  if (latin === text || (mayBeRussianKnight(text) && readMove(position, latin.replace('K', 'N')))) return undefined;
  return readMove(position, latin);
}

/** A move as `readPly` has understood it. */
export interface Ply {
  /** Undefined for a null move. */
  move: Move | undefined;
  /** `loose` is any other way that people write moves, such as "0-0" or "e2-e4". */
  form: 'san' | 'loose' | 'look-alike' | 'null';
}

/** Tries every way to read a written move with English letters, from the strictest on. */
export function readPly(position: Position, text: string): Ply | undefined {
  const strict = readSan(position, text);
  if (strict) return { move: strict, form: 'san' };
  const loose = readMove(position, text);
  if (loose) return { move: loose, form: 'loose' };
  const meant = readLookAlike(position, text);
  if (meant) return { move: meant, form: 'look-alike' };
  return isNullMove(text) && !position.isCheck() ? { move: undefined, form: 'null' } : undefined;
}

/** Plays a move, or passes the turn for a null move. */
export function play(position: Position, move: Move | undefined): void {
  if (move) return position.play(move);
  position.epSquare = undefined;
  position.halfmoves++;
  if (position.turn === 'black') position.fullmoves++;
  position.turn = opposite(position.turn);
}

/** Plays a move as it is written, if it is legal. */
export function playWritten(position: Position, text: string): boolean {
  const ply = readPly(position, text);
  if (ply) play(position, ply.move);
  return ply !== undefined;
}

/** Plays moves on the position up to the first illegal one, and returns how many were played. */
export function playAsFarAsLegal(position: Position, moves: readonly string[]): number {
  const failed = moves.findIndex((written) => !playWritten(position, written));
  return failed < 0 ? moves.length : failed;
}

/** The arrow of a move. For castling it ends where the king goes, although the move itself ends on the rook. */
export function arrowOf(position: Position, move: NormalMove): Arrow {
  const wing = castlingSide(position, move);
  return { from: move.from, to: wing ? kingCastlesTo(position.turn, wing) : move.to };
}
