import type { Color } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import {
  BISHOP,
  COLORS,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  letterOf,
  manOf,
  manOfLetter,
  roleOf,
  sideName,
  squareList,
  squaresOf,
  type Board,
  type Man,
} from '../chess/board';
import { FIGURINES } from '../fen/lookalikes';
import { counted, list } from '../text/wording';
import { handOf } from './layout';
import type { Picture } from './picture';

function describeArmy(board: Board, color: Color): string {
  const groups = [KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN].flatMap((kind) => {
    const squares = squaresOf(board, manOf(color, kind));
    return squares.length ? `${roleOf(kind)}${squares.length > 1 ? 's' : ''} on ${squareList(squares)}` : [];
  });
  return `${sideName(color)}: ${groups.join('; ') || 'no pieces'}.`;
}

function describeHand(pocket: readonly Man[], color: Color): string {
  const men = handOf(pocket, color).map(({ man, count }) => counted(count, roleOf(man)));
  return `${sideName(color)} has ${list(men) || 'nothing'} in hand.`;
}

/** The position in words, for those who cannot see the board. */
export function describePosition({ board, turn, pocket }: Picture): string {
  return [
    ...(turn ? [`${sideName(turn)} to move.`] : []),
    ...(board.some(Boolean) ? COLORS.map((color) => describeArmy(board, color)) : ['The board is empty.']),
    ...(pocket ? COLORS.map((color) => describeHand(pocket, color)) : []),
  ].join(' ');
}

/**
 * Describes the position with figurines in place of piece names, for a page that is not in English. A screen reader
 * speaks each figurine in its user's language.
 */
export function describeInFigurines({ board, turn, pocket }: Picture, toMove: Record<Color, string>): string {
  const figurineOf = (man: Man): string => FIGURINES['KQRBNPkqrbnp'.indexOf(letterOf(man))];
  const men = [...'KQRBNPkqrbnp'].map(manOfLetter).filter((man) => board.includes(man));
  const groups = men.map((man) => `${figurineOf(man)} ${squaresOf(board, man).map(makeSquare).join(', ')}.`);
  const inHand = pocket?.length ? [`+ ${pocket.map(figurineOf).join(' ')}`] : [];
  return [...(turn ? [`${toMove[turn]}.`] : []), ...groups, ...inHand].join(' ');
}
