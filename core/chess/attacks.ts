import { kingAttacks, knightAttacks, pawnAttacks } from 'chessops/attacks';
import type { Color, Square } from 'chessops/types';
import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, SQUARES, fileOf, rankOf, type Board } from './board';

export const KNIGHT_STEPS = SQUARES.map((square) => [...knightAttacks(square)]);
export const KING_STEPS = SQUARES.map((square) => [...kingAttacks(square)]);
const WHITE_PAWN_SOURCES = SQUARES.map((square) => [...pawnAttacks('black', square)]);
const BLACK_PAWN_SOURCES = SQUARES.map((square) => [...pawnAttacks('white', square)]);

/** The squares from which a pawn of `color` attacks `square`. */
export const pawnSources = (color: Color, square: Square): Square[] =>
  (color === 'white' ? WHITE_PAWN_SOURCES : BLACK_PAWN_SOURCES)[square];

/** The four straight directions, then the four diagonal ones. */
export const DIRECTIONS = [8, -8, 1, -1, 9, -9, 7, -7];

/** How many steps lead from a square to the edge. The index is `square * 8` plus the index in `DIRECTIONS`. */
export const RAY_LENGTH = Uint8Array.from(
  SQUARES.flatMap((square) => {
    const [up, down, right, left] = [7 - rankOf(square), rankOf(square), 7 - fileOf(square), fileOf(square)];
    const diagonals = [Math.min(up, right), Math.min(down, left), Math.min(up, left), Math.min(down, right)];
    return [up, down, right, left, ...diagonals];
  }),
);

/** The men of `color` that attack `target`. */
export function attackers(board: Board, target: Square, color: Color): Square[] {
  const side = color === 'white' ? 0 : BLACK;
  const found: Square[] = [];
  for (let direction = 0; direction < 8; direction++) {
    const step = DIRECTIONS[direction];
    let square = target;
    for (let left = RAY_LENGTH[target * 8 + direction]; left > 0; left--) {
      square += step;
      const man = board[square];
      if (man === 0) continue;
      const kind = man ^ side;
      if (kind === QUEEN || kind === (direction < 4 ? ROOK : BISHOP)) found.push(square);
      else if (square === target + step) {
        // A white pawn attacks from the rank below its target, and a black one from the rank above.
        const isPawnCapture = kind === PAWN && direction >= 4 && (side === BLACK ? step > 0 : step < 0);
        if (kind === KING || isPawnCapture) found.push(square);
      }
      break;
    }
  }
  const jumps = KNIGHT_STEPS[target];
  for (let index = 0; index < jumps.length; index++) {
    if (board[jumps[index]] === (KNIGHT | side)) found.push(jumps[index]);
  }
  return found;
}

/** For a pair of squares: a bit for each kind of piece that attacks one from the other on an empty board. */
const KINDS_ATTACKING = new Uint8Array(64 * 64);
for (const from of SQUARES) {
  DIRECTIONS.forEach((step, direction) => {
    const kinds = (1 << QUEEN) | (1 << (direction < 4 ? ROOK : BISHOP));
    for (let steps = RAY_LENGTH[from * 8 + direction]; steps > 0; steps--)
      KINDS_ATTACKING[(from << 6) | (from + steps * step)] = steps === 1 ? kinds | (1 << KING) : kinds;
  });
  for (const to of KNIGHT_STEPS[from]) KINDS_ATTACKING[(from << 6) | to] = 1 << KNIGHT;
}

/** Whether a kind of piece attacks one square from the other on an empty board. */
export const isInReach = (kind: number, one: Square, other: Square): boolean =>
  ((KINDS_ATTACKING[(one << 6) | other] >> kind) & 1) === 1;

export const areAdjacent = (a: Square, b: Square): boolean => isInReach(KING, a, b);

/** The step from `one` to the next square towards `other`. The two must share a rank, a file or a diagonal. */
export const stepTowards = (one: Square, other: Square): number =>
  8 * Math.sign(rankOf(other) - rankOf(one)) + Math.sign(fileOf(other) - fileOf(one));

function isClearBetween(board: Board, one: Square, other: Square): boolean {
  const step = stepTowards(one, other);
  let square = one + step;
  while (square !== other && board[square] === 0) square += step;
  return square === other;
}

/**
 * Whether a man of `color` attacks `target`. `pieces` are the squares of that side's men other than pawns. Testing only
 * those is quicker than walking every ray, as `attackers` does.
 */
export function isAttacked(board: Board, target: Square, color: Color, pieces: readonly Square[]): boolean {
  for (const square of pieces) {
    const kind = board[square] & 7;
    if (isInReach(kind, square, target) && (kind === KNIGHT || isClearBetween(board, square, target))) return true;
  }
  const pawn = color === 'white' ? PAWN : PAWN | BLACK;
  for (const square of pawnSources(color, target)) if (board[square] === pawn) return true;
  return false;
}
