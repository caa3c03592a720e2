import type { Color, Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { manName, manOf, roleOf, seenBy, sideName, squareList } from '../chess/board';
import { armyOf } from '../chess/census';
import { counted } from '../text/wording';
import {
  HOME,
  flood,
  floodFromMiddle,
  guardedSquares,
  sizeOf,
  squaresIn,
  wallsAround,
  type Area,
  type Half,
  type Movement,
} from './home-half';
import { promotionFiles, terrainTowards } from './pawn-paths';
import type { PieceAccount, Promoted } from './piece-account';
import { ascending, type Proof } from './proof';
import type { Survey } from './survey';

const theMan = ({ now }: Survey, square: Square): string =>
  `The ${manName(now.board[square])} on ${makeSquare(square)}`;

function barrier({ now }: Survey, half: Half, area: Area, movement: Movement): { squares: Square[]; text: string } {
  const squares = squaresIn(half, wallsAround(half, area, movement));
  const roles = new Set(squares.map((square) => roleOf(now.board[square])));
  const men = roles.size > 1 ? 'pieces' : `${[...roles].join()}${squares.length > 1 ? 's' : ''}`;
  const rights = squares.some((square) => now.unmoved.includes(square)) ? ', given the castling rights' : '';
  const verb = squares.length > 1 ? 'have' : 'has';
  return { squares, text: `the ${half.color} ${men} on ${squareList(squares)} ${verb} always barred the way${rights}` };
}

function shutOut(survey: Survey, square: Square, half: Half, enclosure: Area, movement: Movement): Proof {
  const { squares, text } = barrier(survey, half, enclosure, movement);
  const message = `${theMan(survey, square)} cannot have got there: ${text}.`;
  return { kind: 'no-route', message, squares: [square, ...squares], subject: [square] };
}

function refuteKingInOwnHalf(survey: Survey, half: Half): Proof | undefined {
  const { color } = half;
  const { king } = armyOf(survey.now.census, color);
  const here = seenBy(color, king) < 32 ? 1 << seenBy(color, king) : 0;
  const isOutside = here === 0 || (here & half.open.any) !== 0;
  if (isOutside && half.open.any & HOME.king) return undefined;
  const enclosure = flood(half, isOutside ? HOME.king : here, 'any');
  return enclosure & here && enclosure & HOME.king ? undefined : shutOut(survey, king, half, enclosure, 'any');
}

/** A king needs a path into the enemy's half that crosses no unmoved enemy man, and no square that one attacks. */
function refuteKingInEnemyHalf(survey: Survey, half: Half): Proof | undefined {
  const color = opposite(half.color);
  const { king } = armyOf(survey.now.census, color);
  if (seenBy(half.color, king) >= 24) return undefined;
  if (floodFromMiddle(half, 'any', guardedSquares(half)) & (1 << seenBy(half.color, king))) return undefined;
  const guards = squaresIn(half, half.walls);
  const unmoved = `${sideName(half.color)}'s pieces on ${squareList(guards)} have never moved`;
  const message = `${theMan(survey, king)} cannot have got there: ${unmoved}, and every way in is blocked or guarded by them.`;
  return { kind: 'no-route', message, squares: [king, ...guards], subject: [king] };
}

/** The squares of the pieces that may be the promoted one. With three white knights, that is all three. */
export const suspectsOf = ({ halves }: Survey, color: Color, { near, far }: Promoted): Square[] => [
  ...squaresIn(halves[color], near),
  ...squaresIn(halves[opposite(color)], far),
];

/** Why a piece is a promoted one, if the number of pieces does not show it. */
export function whyPromoted(survey: Survey, color: Color, promoted: Promoted): string | undefined {
  const { group, far } = promoted;
  const role = roleOf(manOf(color, group.kind));
  const [own, enemy] = [survey.halves[color], survey.halves[opposite(color)]];
  if (far & ~enemy.open[group.movement]) {
    const { text } = barrier(survey, enemy, flood(enemy, far, group.movement), group.movement);
    return `no ${role} can have walked to ${squareList(squaresIn(enemy, far))}, as ${text}`;
  }
  const homes = role === 'knight' ? 0 : group.homes & ~own.open[group.movement];
  const from = (area: Area): string =>
    `the ${role}${sizeOf(area) > 1 ? 's' : ''} from ${squareList(squaresIn(own, area))}`;
  const [unmoved, confined] = [homes & own.walls, homes & ~own.walls];
  const reasons = unmoved ? [`${from(unmoved)} never moved`] : [];
  if (confined) {
    const { text } = barrier(survey, own, flood(own, confined, group.movement), group.movement);
    reasons.push(`${from(confined)} never got out, as ${text}`);
  }
  return reasons.join(' and ') || undefined;
}

function mustBePromoted(survey: Survey, color: Color, piece: Promoted, objection: string): Proof {
  const squares = ascending(suspectsOf(survey, color, piece));
  const subject =
    squares.length === 1
      ? theMan(survey, squares[0])
      : `One of the ${manName(manOf(color, piece.group.kind))}s on ${squareList(squares)}`;
  const reason = whyPromoted(survey, color, piece) ?? 'a side starts with fewer';
  const claim = `${subject} must be a promoted pawn`;
  return {
    kind: 'no-route',
    message: `${claim}: ${reason}. But ${objection}.`,
    brief: `${claim}, but ${objection}.`,
    squares,
  };
}

function refutePromotedPieces(survey: Survey, color: Color, { promoted }: PieceAccount): Proof | undefined {
  if (promoted.length === 0) return undefined;
  const missingPawns = 8 - armyOf(survey.now.census, color).pawns.length;
  if (promoted.length > missingPawns) {
    const shown = promoted.find((piece) => whyPromoted(survey, color, piece)) ?? promoted[0];
    const shortage =
      missingPawns === 0
        ? 'still has all 8 pawns'
        : `then needs ${promoted.length} promotions, with only ${counted(missingPawns, 'pawn')} missing`;
    return mustBePromoted(survey, color, shown, `${sideName(color)} ${shortage}`);
  }
  const enemy = opposite(color);
  const reachable = promotionFiles(terrainTowards(survey.halves[enemy]));
  const blocked = promoted.find(({ files }) => (files & reachable) === 0);
  const objection = `${sideName(enemy)}'s unmoved pieces have kept every pawn from the squares that it could have promoted on`;
  return blocked && mustBePromoted(survey, color, blocked, objection);
}

/**
 * Proves that a piece has no path round the unmoved men, either from a home square or from a promotion square. In
 * Chess960, only the unmoved pawns that stop the enemy's king and pawns give such a proof.
 */
export function refuteRoutes(survey: Survey, own: Half, enemy: Half, account: PieceAccount): Proof | undefined {
  const { stranded } = account;
  if (stranded) return shutOut(survey, stranded.square, stranded.half, stranded.enclosure, stranded.group.movement);
  return (
    refuteKingInOwnHalf(survey, own) ??
    refuteKingInEnemyHalf(survey, enemy) ??
    refutePromotedPieces(survey, own.color, account)
  );
}
