import type { Position } from 'chessops/chess';
import type { SquareSet } from 'chessops/squareSet';
import { isNormal, type Move, type NormalMove, type Square } from 'chessops/types';
import { isInReach, pawnSources, stepTowards } from '../chess/attacks';
import { BISHOP, KING, KNIGHT, QUEEN, ROOK, fileOf, forward, manOfLetter, rankOf } from '../chess/board';

/**
 * Reads the plainest moves of standard chess, such as "e4", "exd5" and "Nbd2+", which nearly all moves are. chessops
 * makes dozens of square sets for each move, and this makes none.
 */

const NOWHERE = -1;
const [FILE_A, RANK_1] = [...'a1'].map((character) => character.charCodeAt(0));

const has = ({ lo, hi }: SquareSet, square: Square): boolean => (((square < 32 ? lo : hi) >> square) & 1) === 1;

/** Whether a piece attacks a square, once a man has gone `from` one square `to` another. */
function attacks(occupied: SquareSet, kind: number, piece: Square, target: Square, from: Square, to: Square): boolean {
  if (!isInReach(kind, piece, target)) return false;
  const step = kind === KNIGHT ? target - piece : stepTowards(piece, target);
  for (let square = piece + step; square !== target; square += step)
    if (square === to || (square !== from && has(occupied, square))) return false;
  return true;
}

const lowestOf = (bits: number, half: number): Square => 32 * half + 31 - Math.clz32(bits & -bits);

const halfOf = ({ lo, hi }: SquareSet, half: number): number => (half === 0 ? lo : hi);

function kindAt({ board }: Position, square: Square): number {
  if (has(board.rook, square)) return ROOK;
  if (has(board.knight, square)) return KNIGHT;
  if (has(board.bishop, square)) return BISHOP;
  return has(board.queen, square) ? QUEEN : KING;
}

function leavesKingSafe(position: Position, from: Square, to: Square): boolean {
  const { board, turn } = position;
  const own = turn === 'white' ? board.white : board.black;
  const enemy = turn === 'white' ? board.black : board.white;
  const half = (board.king.lo & own.lo) === 0 ? 1 : 0;
  const king = has(board.king, from) ? to : lowestOf(halfOf(board.king, half) & halfOf(own, half), half);
  for (let side = 0; side < 2; side++) {
    for (let rest = halfOf(enemy, side) & ~halfOf(board.pawn, side); rest !== 0; rest &= rest - 1) {
      const piece = lowestOf(rest, side);
      if (piece !== to && attacks(board.occupied, kindAt(position, piece), piece, king, from, to)) return false;
    }
  }
  for (const pawn of pawnSources(turn === 'white' ? 'black' : 'white', king))
    if (pawn !== to && has(board.pawn, pawn) && has(enemy, pawn)) return false;
  return true;
}

function piecesOf({ board }: Position, kind: number): SquareSet {
  if (kind === KNIGHT) return board.knight;
  if (kind === BISHOP) return board.bishop;
  return kind === ROOK ? board.rook : kind === QUEEN ? board.queen : board.king;
}

/**
 * The square of the only piece of a kind that can legally move to `to`, or `NOWHERE` if there is none or several.
 * `hint` is the character code of the file or rank that tells pieces apart, such as the "b" of "Nbd2", or else 0.
 */
function onlyPiece(position: Position, own: SquareSet, kind: number, hint: number, to: Square): Square {
  const pieces = piecesOf(position, kind);
  let found = NOWHERE;
  for (let half = 0; half < 2; half++) {
    for (let rest = halfOf(pieces, half) & halfOf(own, half); rest !== 0; rest &= rest - 1) {
      const from = lowestOf(rest, half);
      if (hint !== 0 && hint !== FILE_A + fileOf(from) && hint !== RANK_1 + rankOf(from)) continue;
      if (!attacks(position.board.occupied, kind, from, to, NOWHERE, NOWHERE) || !leavesKingSafe(position, from, to))
        continue;
      if (found !== NOWHERE) return NOWHERE;
      found = from;
    }
  }
  return found;
}

/**
 * The square of the pawn that can legally move to `to`, or `NOWHERE`, as it also is for promotion and en passant.
 * `file` is the character code of a capturing pawn's file, such as the "e" of "exd5", or else 0.
 */
function onlyPawn(position: Position, own: SquareSet, file: number, to: Square): Square {
  const { board, turn } = position;
  const files = file === 0 ? 0 : file - FILE_A - fileOf(to);
  const fits = file === 0 ? !has(board.occupied, to) : Math.abs(files) === 1 && has(board.occupied, to);
  if (!fits || rankOf(to) % 7 === 0) return NOWHERE;
  const behind = to - forward(turn) + files;
  const isDoubleStep = file === 0 && !has(board.occupied, behind) && rankOf(to) === (turn === 'white' ? 3 : 4);
  const from = isDoubleStep ? behind - forward(turn) : behind;
  return has(board.pawn, from) && has(own, from) && leavesKingSafe(position, from, to) ? from : NOWHERE;
}

function givesCheck(position: Position, { from, to }: NormalMove): boolean {
  const { board, turn } = position;
  const own = turn === 'white' ? board.white : board.black;
  const half = (board.king.lo & ~own.lo) === 0 ? 1 : 0;
  const king = lowestOf(halfOf(board.king, half) & ~halfOf(own, half), half);
  for (let side = 0; side < 2; side++) {
    for (let rest = halfOf(own, side) & ~halfOf(board.pawn, side); rest !== 0; rest &= rest - 1) {
      const piece = lowestOf(rest, side);
      if (attacks(board.occupied, kindAt(position, piece), piece === from ? to : piece, king, from, to)) return true;
    }
  }
  return has(board.pawn, from) && pawnSources(turn, king).includes(to);
}

/** A move that names no origin but a capturing pawn's file, and has no sign of check. */
const PLAINEST = /^(?:[NBRQK]x?|[a-h]x|)[a-h][1-8]$/;

/** A quick proof that the text of a legal move is standard SAN. If it is false, the text may still be standard. */
export const isPlainlyStandard = (position: Position, move: Move, text: string): boolean =>
  isNormal(move) &&
  PLAINEST.test(text) &&
  (text[1] === 'x') === has(position.board.occupied, move.to) &&
  !givesCheck(position, move);

const PLAIN = /^(?:[NBRQK][a-h1-8]?x?|[a-h]x|)[a-h][1-8][+#]?$/;

/**
 * The legal move that plain SAN names. The result is undefined for an illegal move, and for what is left to chessops:
 * castling, promotion, en passant and the variants.
 */
export function readPlainSan(position: Position, san: string): NormalMove | undefined {
  if (position.rules !== 'chess' || !PLAIN.test(san)) return undefined;
  // The signs of check and mate come before the digits in ASCII.
  const end = san.length - Number(san.charCodeAt(san.length - 1) < RANK_1);
  const to = san.charCodeAt(end - 2) - FILE_A + 8 * (san.charCodeAt(end - 1) - RANK_1);
  const own = position.turn === 'white' ? position.board.white : position.board.black;
  if (has(own, to)) return undefined;
  const isPawn = san.charCodeAt(0) >= FILE_A;
  const hintAt = isPawn ? 0 : 1;
  const hint = hintAt < end - 2 && san[hintAt] !== 'x' ? san.charCodeAt(hintAt) : 0;
  const from = isPawn ? onlyPawn(position, own, hint, to) : onlyPiece(position, own, manOfLetter(san[0]), hint, to);
  return from === NOWHERE ? undefined : { from, to, promotion: undefined };
}
