import type { Color, Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { DIRECTIONS, KNIGHT_STEPS, RAY_LENGTH, pawnSources } from '../chess/attacks';
import {
  BISHOP,
  BLACK,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  fileOf,
  forward,
  kindOf,
  manOf,
  rankOf,
  roleOf,
  seenBy,
  type Board,
  type Man,
} from '../chess/board';
import { doublePushOver } from '../chess/en-passant';
import type { Situation } from './situation';

/** A move that may have been the last. */
export interface Unmove {
  /** The man that set out: a pawn in a promotion, the king in castling. */
  man: Man;
  from: Square;
  to: Square;
  captured: Man;
  isEnPassant: boolean;
  /** The rook's move if the unmove is castling, and otherwise undefined. */
  rook: { from: Square; to: Square } | undefined;
}

/** A visitor is called with each unmove in turn, and returns true to stop the search there. */
type Visitor = (unmove: Unmove) => boolean;

const VICTIMS = [KNIGHT, BISHOP, ROOK, QUEEN, PAWN];
const CASTLED_FILES = [
  { king: 6, rook: 5, corner: 7 },
  { king: 2, rook: 3, corner: 0 },
];

const unmove = (man: Man, from: Square, to: Square, captured: Man = 0): Unmove => ({
  man,
  from,
  to,
  captured,
  isEnPassant: false,
  rook: undefined,
});

/** Whether the move changed nothing but the square of one piece. */
export const isQuiet = ({ man, captured, rook }: Unmove): boolean => kindOf(man) !== PAWN && !captured && !rook;

export function describeUnmove({ man, from, to, rook }: Unmove): string {
  if (rook) return `castling ${fileOf(to) === 6 ? 'kingside' : 'queenside'}`;
  return `the ${roleOf(man)} from ${makeSquare(from)} to ${makeSquare(to)}`;
}

/** Visits each unmove that fits the board, legal or not. Quiet ones come first, since one is nearly always legal. */
export function someUnmove(now: Situation, visit: Visitor): boolean {
  const { board, unmoved } = now;
  const mover = opposite(now.turn);
  if (now.skipped !== undefined) {
    const { from, to } = doublePushOver(now.skipped);
    return visit(unmove(manOf(mover, PAWN), from, to));
  }
  if (somePieceMove(board, unmoved, mover, visit) || someCastling(now, mover, visit)) return true;
  if (now.clock > 0) return false;
  if (somePush(board, mover, visit)) return true;
  if (now.census[now.turn].men === 16) return false;
  const visitCaptures: Visitor = ({ man, from, to }) =>
    VICTIMS.some(
      (kind) => (kind !== PAWN || rankOf(to) % 7 !== 0) && visit(unmove(man, from, to, manOf(now.turn, kind))),
    );
  return (
    somePieceMove(board, unmoved, mover, visitCaptures) ||
    somePawnCapture(board, mover, visitCaptures) ||
    someEnPassant(now, mover, visit)
  );
}

/** Visits each way for one man to have come to its square, whatever it may have captured there. */
export const someStepBack = (board: Board, unmoved: readonly Square[], mover: Color, visit: Visitor): boolean =>
  somePieceMove(board, unmoved, mover, visit) || somePush(board, mover, visit) || somePawnCapture(board, mover, visit);

function somePieceMove(board: Board, unmoved: readonly Square[], mover: Color, visit: Visitor): boolean {
  const side = mover === 'white' ? 0 : BLACK;
  for (let index = 0; index < 64; index++) {
    // The most advanced piece is the likeliest to have room behind it.
    const to = side ? index : 63 - index;
    const man = board[to];
    const kind = man ^ side;
    if (kind < KNIGHT || kind > KING || (unmoved.length > 0 && unmoved.includes(to))) continue;
    if (kind === KNIGHT) {
      for (const from of KNIGHT_STEPS[to]) if (!board[from] && visit(unmove(man, from, to))) return true;
      continue;
    }
    for (let direction = kind === BISHOP ? 4 : 0; direction < (kind === ROOK ? 4 : 8); direction++) {
      const step = DIRECTIONS[direction];
      let left = Math.min(RAY_LENGTH[to * 8 + direction], kind === KING ? 1 : 7);
      for (let from = to + step; left > 0 && !board[from]; from += step, left--) {
        if (visit(unmove(man, from, to))) return true;
      }
    }
  }
  return false;
}

export const hasCastledShape = (board: Board, color: Color): boolean =>
  CASTLED_FILES.some(
    ({ king, rook }) =>
      board[seenBy(color, king)] === manOf(color, KING) && board[seenBy(color, rook)] === manOf(color, ROOK),
  );

function someCastling({ board, unmoved, mayBeChess960 }: Situation, mover: Color, visit: Visitor): boolean {
  const first = seenBy(mover, 0);
  const king = manOf(mover, KING);
  return CASTLED_FILES.some((files) => {
    const [to, rookTo] = [first + files.king, first + files.rook];
    if (board[to] !== king || board[rookTo] !== manOf(mover, ROOK)) return false;
    if (unmoved.includes(to) || unmoved.includes(rookTo)) return false;
    // King and rook started within the stretch of the rank that holds no other man.
    const isFree = (square: Square): boolean => !board[square] || square === to || square === rookTo;
    let [left, right] = [to, to];
    while (left > first && isFree(left - 1)) left--;
    while (right < first + 7 && isFree(right + 1)) right++;
    for (let from = left; from <= right; from++) {
      for (let rookFrom = left; rookFrom <= right; rookFrom++) {
        const fits = mayBeChess960
          ? fileOf(from) % 7 !== 0 && Math.sign(rookFrom - from) === Math.sign(to - rookTo)
          : fileOf(from) === 4 && fileOf(rookFrom) === files.corner;
        if (fits && visit({ ...unmove(king, from, to), rook: { from: rookFrom, to: rookTo } })) return true;
      }
    }
    return false;
  });
}

/** The squares of the pawns that have moved, and of the pieces that may just have promoted. */
function pawnArrivals(board: Board, mover: Color): Square[] {
  const pawn = manOf(mover, PAWN);
  const arrivals: Square[] = [];
  for (let seen = 16; seen < 64; seen++) {
    const square = seenBy(mover, seen);
    const man = board[square];
    if (seen < 56 ? man === pawn : man > pawn && man < manOf(mover, KING)) arrivals.push(square);
  }
  return arrivals;
}

function somePush(board: Board, mover: Color, visit: Visitor): boolean {
  const pawn = manOf(mover, PAWN);
  return pawnArrivals(board, mover).some((to) => {
    const behind = to - forward(mover);
    if (board[behind]) return false;
    if (visit(unmove(pawn, behind, to))) return true;
    const home = behind - forward(mover);
    return rankOf(seenBy(mover, to)) === 3 && !board[home] && visit(unmove(pawn, home, to));
  });
}

const somePawnCapture = (board: Board, mover: Color, visit: Visitor): boolean =>
  pawnArrivals(board, mover).some((to) =>
    pawnSources(mover, to).some((from) => !board[from] && visit(unmove(manOf(mover, PAWN), from, to))),
  );

function someEnPassant({ board, turn }: Situation, mover: Color, visit: Visitor): boolean {
  const captured = manOf(turn, PAWN);
  const fits = (to: Square): boolean => rankOf(seenBy(mover, to)) === 5 && !board[to - 8] && !board[to + 8];
  return somePawnCapture(board, mover, (move) => fits(move.to) && visit({ ...move, captured, isEnPassant: true }));
}
