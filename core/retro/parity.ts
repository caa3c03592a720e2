import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { KING, KNIGHT, QUEEN, ROOK, isLight, manOf, sideName, squaresOf } from '../chess/board';
import type { Rule } from '../rules/rule';
import {
  BACK_RANK,
  CORNER_SHADE,
  HOME,
  flood,
  lowest,
  sizeOf,
  squaresIn,
  type Area,
  type Camp,
  type Gait,
} from './home-half';
import { areaOf } from './piece-account';
import type { Proof } from './proof';
import type { Survey } from './survey';

export const PARITY: Rule = {
  code: 'unreachable/parity',
  level: 'information',
  explanation:
    'Knights change square colour with every move, and no other piece has had room to lose a move. That fixes whether ' +
    'each side has made an odd or an even number of moves, and so whose turn it is.',
  example: 'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 1',
  fix: 'Changes the side to move, or removes castling rights, if the position is then sound.',
};

const CONFINED: readonly { kind: number; homes: Area; gait: Gait }[] = [
  { kind: ROOK, homes: HOME.rooks, gait: 'straight' },
  { kind: QUEEN, homes: HOME.queen, gait: 'any' },
  { kind: KING, homes: HOME.king, gait: 'any' },
];

/** Whether each move within a pocket is one straight step, which changes square colour. */
function isCramped(pocket: Area, kind: number): boolean {
  if (kind !== ROOK && pocket & ~BACK_RANK) return false;
  const hasThreeInRow = (pocket & (pocket >>> 1) & (pocket >>> 2) & 0x3f3f3f3f) !== 0;
  return kind === KING || !hasThreeInRow;
}

/** A number as odd or even as the moves of a side's pawns, bishops, rooks, queen and king; undefined if unknown. */
function confinedMoves({ camps, deployment, musters }: Survey, color: Color): number | undefined {
  const camp = camps[color];
  const steps = sizeOf(camp.ahead | camp.left | camp.right);
  if (steps + sizeOf(camp.walls & ~BACK_RANK) < 8) return undefined;
  for (const home of [HOME.queensBishop, HOME.kingsBishop])
    if (flood(camp, home, 'diagonal') !== home) return undefined;
  // A piece that was captured after it could move has made an unknown number of moves.
  if (musters[color].fallen.some(({ pocket }) => pocket !== lowest(pocket))) return undefined;
  let moves = steps;
  for (const { kind, homes, gait } of CONFINED) {
    for (let rest = homes & ~camp.walls; rest !== 0; rest &= rest - 1) {
      const pocket = flood(camp, lowest(rest), gait);
      if (pocket & camp.open[gait] || !isCramped(pocket, kind)) return undefined;
      const man = areaOf(deployment, manOf(color, kind), camp.color) & pocket;
      if (man) moves += sizeOf((man ^ lowest(rest)) & CORNER_SHADE);
    }
  }
  return moves;
}

/** The squares on which a side's pawns have captured. */
const captureSquares = (camp: Camp): Square[] => squaresIn(camp, (camp.left << 7) | (camp.right << 9));

/** With all other men shut in, only a knight can have been captured by a pawn. */
function knightMoves({ now, camps }: Survey, color: Color): number | undefined {
  const ends = [...squaresOf(now.board, manOf(color, KNIGHT)), ...captureSquares(camps[opposite(color)])];
  // The knights start on opposite colours.
  return ends.length === 2 ? Number(isLight(ends[0]) === isLight(ends[1])) : undefined;
}

function parityOfMoves(survey: Survey, color: Color): number | undefined {
  const confined = confinedMoves(survey, color);
  if (confined === undefined) return undefined;
  const knights = knightMoves(survey, color);
  return knights === undefined ? undefined : (confined + knights) % 2;
}

export function refuteParity(survey: Survey): Proof | undefined {
  const { board, turn, shuffled, census } = survey.now;
  if (shuffled || census.white.pawns.length + census.black.pawns.length < 16) return undefined;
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
  return { rule: PARITY, message, squares, field: 'side' };
}
