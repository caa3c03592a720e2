import type { Color, Square } from 'chessops/types';
import { BLACK, COLORS, FILES, KING, PAWN, ROOK, fileOf, manOf, seenBy, type Board } from './board';

export type Wing = 'kingside' | 'queenside';

/** What one castling letter claims. */
export interface Right {
  letter: string;
  color: Color;
  wing: Wing;
  /** The squares on which the king and the rook must stand. `hasKing` and `hasRook` say whether they do. */
  king: Square;
  rook: Square;
  hasKing: boolean;
  hasRook: boolean;
}

export const holds = (right: Right): boolean => right.hasKing && right.hasRook;
export const hasFileLetter = (letters: string): boolean => letters !== '-' && /[a-h]/i.test(letters);

function kingOnBackRank(board: Board, color: Color): Square | undefined {
  const corner = seenBy(color, 0);
  for (let square = corner + 1; square < corner + 7; square++) if (board[square] === manOf(color, KING)) return square;
  return undefined;
}

function outermostRook(board: Board, color: Color, king: Square, wing: Wing): Square | undefined {
  const step = wing === 'kingside' ? -1 : 1;
  for (let square = seenBy(color, step < 0 ? 7 : 0); square !== king; square += step) {
    if (board[square] === manOf(color, ROOK)) return square;
  }
  return undefined;
}

function rookOfWing(board: Board, color: Color, king: Square, wing: Wing, chess960: boolean): Square {
  const corner = seenBy(color, wing === 'kingside' ? 7 : 0);
  return (chess960 ? outermostRook(board, color, king, wing) : undefined) ?? corner;
}

export function readRight(board: Board, letter: string, chess960: boolean): Right {
  const color = letter < 'a' ? 'white' : 'black';
  const king = (chess960 ? kingOnBackRank(board, color) : undefined) ?? seenBy(color, 4);
  // Only Chess960's letters name a file.
  const file = 'KQkq'.includes(letter) ? -1 : FILES.indexOf(letter.toLowerCase());
  const wing = letter === 'K' || letter === 'k' || file > fileOf(king) ? 'kingside' : 'queenside';
  const rook = file < 0 ? rookOfWing(board, color, king, wing, chess960) : seenBy(color, file);
  const hasKing = board[king] === manOf(color, KING);
  return { letter, color, wing, king, rook, hasKing, hasRook: board[rook] === manOf(color, ROOK) };
}

export function readRights(board: Board, letters: string, chess960: boolean): Right[] {
  const rights: Right[] = [];
  if (letters !== '-') for (const letter of letters) rights.push(readRight(board, letter, chess960));
  return rights;
}

/**
 * Whether file letters stand for corner rooks beside ordinary rights, as in `KQka`. No notation writes that: X-FEN
 * names only inner rooks by their file, and Shredder-FEN has no `KQkq`.
 */
export const mixesNotations = (board: Board, letters: string): boolean =>
  /^(?=.*[kq])(?=.*[ah])[kqah]+$/i.test(letters) &&
  readRights(board, letters.replace(/[ah]/gi, ''), false).every(holds);

/** The rights that the placement allows, in the order KQkq. */
export const possibleRights = (board: Board, chess960: boolean): Right[] =>
  readRights(board, 'KQkq', chess960).filter(holds);

export type CastlingStyle = 'x-fen' | 'shredder';

export const styleOf = (letters: string): CastlingStyle => (/^[a-h]+$/i.test(letters) ? 'shredder' : 'x-fen');

/** Writes the castling field, given the squares of the rooks that may still castle. */
export function writeRights(board: Board, rooks: readonly Square[], style: CastlingStyle): string {
  const letters = COLORS.map((color) => {
    const king = kingOnBackRank(board, color) ?? seenBy(color, 4);
    const own = rooks.filter((rook) => rook < 8 === (color === 'white')).sort((a, b) => b - a);
    const written = own.map((rook) => {
      const wing = rook > king ? 'kingside' : 'queenside';
      if (style === 'shredder' || outermostRook(board, color, king, wing) !== rook) return FILES[fileOf(rook)];
      return wing[0];
    });
    return color === 'white' ? written.join('').toUpperCase() : written.join('');
  });
  return letters.join('') || '-';
}

/** Whether the board is one of Chess960's start arrays other than the usual one and its king-queen swap. */
export function isChess960Array(board: Board): boolean {
  for (let file = 0; file < 8; file++) {
    const hasBothPawns = board[8 + file] === PAWN && board[48 + file] === (PAWN | BLACK);
    if (!hasBothPawns || board[56 + file] !== (board[file] | BLACK)) return false;
  }
  if (board.subarray(16, 48).some((man) => man !== 0)) return false;
  const rank = Array.from(board.subarray(0, 8), (man) => '.PNBRQK'[man] ?? '.').join('');
  return (
    [...rank].sort().join('') === 'BBKNNQRR' &&
    /R.*K.*R/.test(rank) &&
    /B(?:..)*B/.test(rank) &&
    !/^RNB(?:QK|KQ)BNR$/.test(rank)
  );
}
