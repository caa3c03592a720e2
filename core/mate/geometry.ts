import type { Square } from 'chessops/types';
import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../chess/board';

/**
 * A square's index on the search's board, also called a cell. That board has 16 cells to a rank, of which 8 are off the
 * edge ("0x88"). So one mask tests whether a cell is on the board, and the difference of two cells tells how they are
 * aligned.
 */
export type PaddedSquare = number;

export const OFF_BOARD = 0x88;
export const RANK = 16;

export const paddedOf = (square: Square): PaddedSquare => square + (square & 56);
export const unpadded = (cell: PaddedSquare): Square => (cell + (cell & 7)) >> 1;

const STRAIGHT = [1, -1, RANK, -RANK];
const DIAGONAL = [RANK + 1, RANK - 1, 1 - RANK, -1 - RANK];
export const KING_STEPS = [...STRAIGHT, ...DIAGONAL];
export const KNIGHT_STEPS = [33, 31, 18, 14, -14, -18, -31, -33];

/** The single steps of each kind of piece, indexed by kind. Pawns have none here, as they move by their own rules. */
export const STEPS: readonly number[][] = [[], [], KNIGHT_STEPS, DIAGONAL, STRAIGHT, KING_STEPS, KING_STEPS];

export const slides = (kind: number): boolean => kind >= BISHOP && kind <= QUEEN;

/** Added to the difference of two cells to index the tables below. */
export const CENTRE = 119;

/** At `CENTRE + to - from`, this has a bit for each man that attacks `to` from `from` on an empty board. */
export const ATTACKERS = new Uint16Array(2 * CENTRE + 1);
/** At `CENTRE + to - from`, this has the step towards `to`, or 0 unless the cells share a rank, file or diagonal. */
export const STEP_TOWARDS = new Int8Array(2 * CENTRE + 1);

for (const kind of [KNIGHT, BISHOP, ROOK, QUEEN, KING]) {
  for (const step of STEPS[kind]) {
    for (let distance = 1; distance <= (slides(kind) ? 7 : 1); distance++) {
      ATTACKERS[CENTRE + step * distance] |= (1 << kind) | (1 << (kind | BLACK));
      if (kind === QUEEN) STEP_TOWARDS[CENTRE + step * distance] = step;
    }
  }
}
for (const step of DIAGONAL) ATTACKERS[CENTRE + step] |= 1 << (step > 0 ? PAWN : PAWN | BLACK);

const reachOf = (kind: number): number[] =>
  STEPS[kind].flatMap((step) => Array.from({ length: slides(kind) ? 7 : 1 }, (_, index) => step * (index + 1)));

const findCheckingSteps = (kind: number, toKing: number): number[] =>
  kind === KING ? [] : reachOf(kind).filter((way) => ATTACKERS[CENTRE + toKing - way] & (1 << kind));

/** The cache of `checkingSteps`. It is filled as needed, since most runs of the program search for no mate. */
const CHECKING_STEPS = STEPS.map(() => new Array<number[] | undefined>(ATTACKERS.length));

/**
 * The offsets from a piece to the cells from which it would attack a king, on an empty board. `toKing` is the king's
 * cell minus the piece's.
 */
export const checkingSteps = (kind: number, toKing: number): number[] =>
  (CHECKING_STEPS[kind][CENTRE + toKing] ??= findCheckingSteps(kind, toKing));
