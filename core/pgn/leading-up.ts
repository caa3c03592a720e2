import type { Position } from 'chessops/chess';
import { charToRole, kingCastlesTo, opposite, parseSquare } from 'chessops/util';
import { NOTATIONS } from './languages';
import { playAsFarAsLegal } from './moves';
import { plainMove } from './notation';
import { inEnglish } from './translate';

/**
 * These tests tell whether the moves beside a position lead up to it or start from it. They accept the piece letters of
 * any language.
 */

const PARTS = /^([KQRBN])?([a-h][1-8])?[a-h1-8]?[-x]?([a-h][1-8])=?([QRBNqrbn])?$/;

function standsAsAfter({ board, turn }: Position, move: string): boolean {
  const mover = opposite(turn);
  // Some programs write castling as the king's move onto its rook.
  const wing = /^(?:O-O|e[18]h[18])$/.test(move) ? 'h' : /^(?:O-O-O|e[18]a[18])$/.test(move) && 'a';
  if (wing && board.kingOf(mover) === kingCastlesTo(mover, wing)) return true;
  const [, letter, origin = '', target = '', promotion] = PARTS.exec(move) ?? [];
  const [from, to] = [parseSquare(origin), parseSquare(target)];
  if (to === undefined || !board[mover].has(to)) return false;
  return from === undefined ? board.getRole(to) === charToRole(promotion ?? letter ?? 'p') : !board.has(from);
}

/**
 * Whether a move may be the one that led to the position. For "Nf3", the side that has just moved must have a knight on
 * f3.
 */
export const mayHaveJustBeenPlayed = (position: Position, written: string): boolean =>
  NOTATIONS.some((notation) => standsAsAfter(position, plainMove(inEnglish(written, notation))));

export const areLegalFrom = (start: Position, written: readonly string[]): boolean =>
  NOTATIONS.some((notation) => {
    const moves = written.map((move) => inEnglish(move, notation));
    return playAsFarAsLegal(start.clone(), moves) === moves.length;
  });
