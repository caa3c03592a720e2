import type { Color } from 'chessops/types';
import {
  KING,
  QUEEN,
  ROOK,
  fileOf,
  kindOf,
  letterOf,
  manOf,
  manOn,
  seenBy,
  sideName,
  squareList,
} from '../chess/board';
import { list } from '../text/wording';
import { BACK_RANK, flood, lowest, squaresIn, type Area, type Half } from './home-half';
import { areaOf } from './piece-account';
import type { Proof } from './proof';
import type { Survey } from './survey';

/** The back rank at the start and after castling either way, with the files that the castling needs. */
const ORDERS: readonly { rank: string; needs: Area }[] = [
  { rank: 'R..QK..R', needs: 0 },
  { rank: 'R..Q.RK.', needs: 0xf0 },
  { rank: '..KR...R', needs: 0x1f },
];

function isSubsequence(part: string, whole: readonly string[]): boolean {
  let matched = 0;
  for (const letter of whole) if (letter === part[matched]) matched++;
  return matched === part.length;
}

function refuteCorridor({ now, halves }: Survey, color: Color, corridor: Area, men: Area): Proof | undefined {
  const squares = squaresIn(halves[color], men);
  const order = squares.map((square) => letterOf(kindOf(now.board[square]))).join('');
  const files = squaresIn(halves[color], corridor).map(fileOf);
  const inCorridor = (rank: string): string[] => files.map((file) => rank[file]);
  if (ORDERS.some(({ rank, needs }) => (needs & ~corridor) === 0 && isSubsequence(order, inCorridor(rank))))
    return undefined;
  const pieces = list(squares.map((square) => manOn(now.board, square).slice('the '.length)));
  const pawns = files.map((file) => seenBy(color, 8 + file));
  const reason = `behind the unmoved pawns on ${squareList(pawns)} they cannot pass each other`;
  const castling = order.includes('R') ? ', except by castling' : '';
  const message = `${sideName(color)}'s ${pieces} cannot stand in that order: ${reason}${castling}.`;
  return { kind: 'back-rank-order', message, squares };
}

/** Rooks, queen and king that are shut in on the back rank cannot pass each other, so only castling reorders them. */
export function refuteBackRankOrder(survey: Survey, half: Half): Proof | undefined {
  const { color } = half;
  const closed = BACK_RANK & ~half.open.any & ~half.walls;
  if (closed === 0) return undefined;
  let rest = 0;
  for (const kind of [ROOK, QUEEN, KING]) rest |= areaOf(survey.areasByMan, manOf(color, kind), half.color) & closed;
  while (rest !== 0) {
    const corridor = flood(half, lowest(rest), 'any');
    const men = rest & corridor;
    rest &= ~corridor;
    if (corridor & ~BACK_RANK || men === lowest(men)) continue;
    const proof = refuteCorridor(survey, color, corridor, men);
    if (proof) return proof;
  }
  return undefined;
}
