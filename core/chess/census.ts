import type { Color, Square } from 'chessops/types';
import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, isLight, type Board } from './board';

/** One side's men, counted. */
export interface Army {
  men: number;
  /** The pawns' squares in ascending order, from a1 to h8. */
  pawns: Square[];
  /** The squares of all men but the pawns, the king included, in no particular order. */
  pieces: Square[];
  knights: number;
  lightBishops: number;
  darkBishops: number;
  rooks: number;
  queens: number;
  kings: number;
  /** The king's square, or -1 if the side has no king. If it has several, this is the square of one of them. */
  king: Square;
}

export type Census = Record<Color, Army>;

const emptyArmy = (): Army => ({
  men: 0,
  pawns: [],
  pieces: [],
  knights: 0,
  lightBishops: 0,
  darkBishops: 0,
  rooks: 0,
  queens: 0,
  kings: 0,
  king: -1,
});

export function takeCensus(board: Board): Census {
  const white = emptyArmy();
  const black = emptyArmy();
  for (let square = 0; square < 64; square++) {
    const man = board[square];
    if (man === 0) continue;
    const army = man & BLACK ? black : white;
    const kind = man & 7;
    army.men++;
    (kind === PAWN ? army.pawns : army.pieces).push(square);
    if (kind === KNIGHT) army.knights++;
    else if (kind === ROOK) army.rooks++;
    else if (kind === QUEEN) army.queens++;
    else if (kind === BISHOP && isLight(square)) army.lightBishops++;
    else if (kind === BISHOP) army.darkBishops++;
    else if (kind === KING) {
      army.kings++;
      army.king = square;
    }
  }
  return { white, black };
}

/** Counts the pieces beyond those that a side starts with. Each of them must be a promoted pawn. */
export const surplus = (army: Army): number =>
  Math.max(army.queens - 1, 0) +
  Math.max(army.rooks - 2, 0) +
  Math.max(army.knights - 2, 0) +
  Math.max(army.lightBishops - 1, 0) +
  Math.max(army.darkBishops - 1, 0) +
  Math.max(army.kings - 1, 0);

/** The same as `census[color]`, but much quicker: V8 is slow to look up a key that varies. */
export const armyOf = (census: Census, color: Color): Army => (color === 'white' ? census.white : census.black);
