import type { Color, Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { manName, manOf, roleOf, seenBy, sideName, squareList } from '../chess/board';
import { counted } from '../text/wording';
import type { Rule } from '../rules/rule';
import {
  HOME,
  flood,
  floodFromMiddle,
  guardedSquares,
  sizeOf,
  squaresIn,
  wallsAround,
  type Area,
  type Camp,
  type Gait,
} from './home-half';
import type { Promoted } from './piece-account';
import { promotionFiles, terrainTowards } from './pawn-paths';
import { ascending, type Proof } from './proof';
import type { Survey } from './survey';

export const NO_ROUTE: Rule = {
  code: 'unreachable/no-route',
  level: 'information',
  explanation:
    'Pawns at home, and kings and rooks with castling rights, have never moved, and they shut other pieces in or out. ' +
    'A piece stands where it cannot have come, either from its home square or from a promotion.',
  example: '6kb/6p1/8/8/8/8/8/6K1 w - - 0 1',
};

const theMan = ({ now }: Survey, square: Square): string =>
  `The ${manName(now.board[square])} on ${makeSquare(square)}`;

function barrier({ now }: Survey, camp: Camp, area: Area, gait: Gait): { squares: Square[]; text: string } {
  const squares = squaresIn(camp, wallsAround(camp, area, gait));
  const roles = new Set(squares.map((square) => roleOf(now.board[square])));
  const men = roles.size > 1 ? 'pieces' : `${[...roles].join()}${squares.length > 1 ? 's' : ''}`;
  const rights = squares.some((square) => now.unmoved.includes(square)) ? ', given the castling rights' : '';
  const verb = squares.length > 1 ? 'have' : 'has';
  return { squares, text: `the ${camp.color} ${men} on ${squareList(squares)} ${verb} always barred the way${rights}` };
}

function shutOut(survey: Survey, square: Square, camp: Camp, pocket: Area, gait: Gait): Proof {
  const { squares, text } = barrier(survey, camp, pocket, gait);
  const message = `${theMan(survey, square)} cannot have got there: ${text}.`;
  return { rule: NO_ROUTE, message, squares: [square, ...squares], subject: [square] };
}

function refuteKingInOwnCamp(survey: Survey, color: Color): Proof | undefined {
  const camp = survey.camps[color];
  const { king } = survey.now.census[color];
  const here = seenBy(color, king) < 32 ? 1 << seenBy(color, king) : 0;
  const isOutside = here === 0 || (here & camp.open.any) !== 0;
  if (isOutside && camp.open.any & HOME.king) return undefined;
  const pocket = flood(camp, isOutside ? HOME.king : here, 'any');
  return pocket & here && pocket & HOME.king ? undefined : shutOut(survey, king, camp, pocket, 'any');
}

function refuteKingInEnemyCamp(survey: Survey, color: Color): Proof | undefined {
  const camp = survey.camps[opposite(color)];
  const { king } = survey.now.census[color];
  if (seenBy(camp.color, king) >= 24) return undefined;
  if (floodFromMiddle(camp, 'any', guardedSquares(camp)) & (1 << seenBy(camp.color, king))) return undefined;
  const guards = squaresIn(camp, camp.walls);
  const unmoved = `${sideName(camp.color)}'s pieces on ${squareList(guards)} have never moved`;
  const message = `${theMan(survey, king)} cannot have got there: ${unmoved}, and every way in is blocked or guarded by them.`;
  return { rule: NO_ROUTE, message, squares: [king, ...guards], subject: [king] };
}

/** The pieces of which one is the promoted one. */
export const suspectsOf = ({ camps }: Survey, color: Color, { near, far }: Promoted): Square[] => [
  ...squaresIn(camps[color], near),
  ...squaresIn(camps[opposite(color)], far),
];

/** Why a piece is a promoted one, if the number of pieces does not show it. */
export function whyPromoted(survey: Survey, color: Color, promoted: Promoted): string | undefined {
  const { corps, far } = promoted;
  const role = roleOf(manOf(color, corps.kind));
  const [own, enemy] = [survey.camps[color], survey.camps[opposite(color)]];
  if (far & ~enemy.open[corps.gait]) {
    const { text } = barrier(survey, enemy, flood(enemy, far, corps.gait), corps.gait);
    return `no ${role} can have walked to ${squareList(squaresIn(enemy, far))}, as ${text}`;
  }
  const homes = role === 'knight' ? 0 : corps.homes & ~own.open[corps.gait];
  const from = (area: Area): string =>
    `the ${role}${sizeOf(area) > 1 ? 's' : ''} from ${squareList(squaresIn(own, area))}`;
  const [unmoved, confined] = [homes & own.walls, homes & ~own.walls];
  const reasons = unmoved ? [`${from(unmoved)} never moved`] : [];
  if (confined) {
    const { text } = barrier(survey, own, flood(own, confined, corps.gait), corps.gait);
    reasons.push(`${from(confined)} never got out, as ${text}`);
  }
  return reasons.join(' and ') || undefined;
}

function mustBePromoted(survey: Survey, color: Color, piece: Promoted, objection: string): Proof {
  const squares = ascending(suspectsOf(survey, color, piece));
  const subject =
    squares.length === 1
      ? theMan(survey, squares[0])
      : `One of the ${manName(manOf(color, piece.corps.kind))}s on ${squareList(squares)}`;
  const reason = whyPromoted(survey, color, piece) ?? 'a side starts with fewer';
  return { rule: NO_ROUTE, message: `${subject} must be a promoted pawn: ${reason}. But ${objection}.`, squares };
}

function refutePromotedPieces(survey: Survey, color: Color): Proof | undefined {
  const { promoted } = survey.musters[color];
  if (promoted.length === 0) return undefined;
  const missingPawns = 8 - survey.now.census[color].pawns.length;
  if (promoted.length > missingPawns) {
    const shown = promoted.find((piece) => whyPromoted(survey, color, piece)) ?? promoted[0];
    const shortage =
      missingPawns === 0
        ? 'still has all 8 pawns'
        : `then needs ${promoted.length} promotions, with only ${counted(missingPawns, 'pawn')} missing`;
    return mustBePromoted(survey, color, shown, `${sideName(color)} ${shortage}`);
  }
  const enemy = opposite(color);
  const reachable = promotionFiles(terrainTowards(survey.camps[enemy]));
  const blocked = promoted.find(({ files }) => (files & reachable) === 0);
  const objection = `${sideName(enemy)}'s unmoved pieces have kept every pawn from the squares that it could have promoted on`;
  return blocked && mustBePromoted(survey, color, blocked, objection);
}

export function refuteRoutes(survey: Survey, color: Color): Proof | undefined {
  const { stranded } = survey.musters[color];
  if (stranded) return shutOut(survey, stranded.square, stranded.camp, stranded.pocket, stranded.corps.gait);
  return (
    refuteKingInOwnCamp(survey, color) ?? refuteKingInEnemyCamp(survey, color) ?? refutePromotedPieces(survey, color)
  );
}
