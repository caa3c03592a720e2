import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { KING, KNIGHT, QUEEN, ROOK, isLight, manOf, sideName, squaresOf } from '../chess/board';
import {
  BACK_RANK,
  CORNER_SHADE,
  HOME,
  flood,
  lowest,
  sizeOf,
  squaresIn,
  type Area,
  type Half,
  type Movement,
} from './home-half';
import { areaOf } from './piece-account';
import type { Proof } from './proof';
import type { Survey } from './survey';

const CONFINED: readonly { kind: number; homes: Area; movement: Movement }[] = [
  { kind: ROOK, homes: HOME.rooks, movement: 'straight' },
  { kind: QUEEN, homes: HOME.queen, movement: 'any' },
  { kind: KING, homes: HOME.king, movement: 'any' },
];

/** Whether each move within an enclosure is one straight step, and so changes the colour of the piece's square. */
function isCramped(enclosure: Area, kind: number): boolean {
  if (kind !== ROOK && enclosure & ~BACK_RANK) return false;
  const hasThreeInRow = (enclosure & (enclosure >>> 1) & (enclosure >>> 2) & 0x3f3f3f3f) !== 0;
  return kind === KING || !hasThreeInRow;
}

/** A number with the same parity as the count of a side's moves, knights aside; undefined if that is unknown. */
function confinedMoves({ halves, areasByMan, accounts }: Survey, color: Color): number | undefined {
  const half = halves[color];
  const steps = sizeOf(half.ahead | half.left | half.right);
  if (steps + sizeOf(half.walls & ~BACK_RANK) < 8) return undefined;
  for (const home of [HOME.queensBishop, HOME.kingsBishop])
    if (flood(half, home, 'diagonal') !== home) return undefined;
  // A piece that was captured after it could move has made an unknown number of moves.
  if (accounts[color].fallen.some(({ enclosure }) => enclosure !== lowest(enclosure))) return undefined;
  let moves = steps;
  for (const { kind, homes, movement } of CONFINED) {
    for (let rest = homes & ~half.walls; rest !== 0; rest &= rest - 1) {
      const enclosure = flood(half, lowest(rest), movement);
      if (enclosure & half.open[movement] || !isCramped(enclosure, kind)) return undefined;
      const man = areaOf(areasByMan, manOf(color, kind), half.color) & enclosure;
      if (man) moves += sizeOf((man ^ lowest(rest)) & CORNER_SHADE);
    }
  }
  return moves;
}

/** The squares on which a side's pawns have captured. */
const captureSquares = (half: Half): Square[] => squaresIn(half, (half.left << 7) | (half.right << 9));

/** The parity of a side's knight moves. All other men are shut in, so whatever a pawn has captured was a knight. */
function knightMoves({ now, halves }: Survey, color: Color): number | undefined {
  const ends = [...squaresOf(now.board, manOf(color, KNIGHT)), ...captureSquares(halves[opposite(color)])];
  // The knights start on opposite colours.
  return ends.length === 2 ? Number(isLight(ends[0]) === isLight(ends[1])) : undefined;
}

function parityOfMoves(survey: Survey, color: Color): number | undefined {
  const confined = confinedMoves(survey, color);
  if (confined === undefined) return undefined;
  const knights = knightMoves(survey, color);
  return knights === undefined ? undefined : (confined + knights) % 2;
}

/**
 * Proves that it is the other side's turn. The proof applies if each pawn has made one move at most, and all pieces but
 * the knights have room only for single steps. Each move of a piece then changes the colour of its square, so the
 * squares show whether each side has made an odd or an even number of moves.
 */
export function refuteParity(survey: Survey): Proof | undefined {
  const { board, turn, mayBeChess960, census } = survey.now;
  if (mayBeChess960 || census.white.pawns.length + census.black.pawns.length < 16) return undefined;
  const white = parityOfMoves(survey, 'white');
  const black = white === undefined ? undefined : parityOfMoves(survey, 'black');
  if (white === undefined || black === undefined || (white === black) === (turn === 'white')) return undefined;
  const [ofWhite, ofBlack] = [white, black].map((parity) => (parity ? 'odd' : 'even'));
  const count =
    white === black
      ? `both sides have made an ${ofWhite} number of moves`
      : `White has made an ${ofWhite} number of moves and Black an ${ofBlack} number`;
  const reason = 'knights change square colour with every move, and no other piece has had room to lose a move';
  const message = `It must be ${sideName(opposite(turn))}'s turn, because ${count}: ${reason}.`;
  const squares = [...squaresOf(board, manOf('white', KNIGHT)), ...squaresOf(board, manOf('black', KNIGHT))];
  return { kind: 'parity', message, squares, field: 'side' };
}
