import { SquareSet } from 'chessops/squareSet';
import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { BISHOP, FILES, fileOf, isLight, manOf, rankOf, roleOf, seenBy, sideName, squareList } from '../../chess/board';
import { counted, list } from '../../words';
import type { Rule } from '../rule';
import { indexOf, lowest, squareSetOf, squaresIn } from './camp';
import type { Fallen } from './muster';
import { LAST_RANK, NO_PATH, allCaptureSites, captureSites, straightReach } from './pawn-paths';
import { captureTable, limitSetBy, type Plan } from './pawn-plans';
import { isSpent, type Budget, type Proof } from './proof';
import type { Survey } from './survey';

export const NO_VICTIM: Rule = {
  code: 'unreachable/no-victim',
  level: 'information',
  explanation:
    'A pawn must have captured, but no missing man can have been there to be captured: it was shut in at home, ' +
    'is a bishop of the other colour, or is a pawn of a distant file.',
  example: 'rn1qkbnr/pppppppp/8/8/8/2P5/P1PPPPPP/RNBQKBNR b KQkq - 0 1',
};

const LAST_RANK_SQUARES = SquareSet.fromRank(LAST_RANK);

/** Turns squares as one side sees them into squares as White sees them, and back. */
const seenFrom = (color: Color, squares: SquareSet): SquareSet => (color === 'white' ? squares : squares.bswap64());

const isLightBishop = (color: Color, { corps }: Fallen): boolean => isLight(seenBy(color, indexOf(corps.homes)));

/** Every square on which a fallen piece can have stood. */
function rangeOf({ camps }: Survey, color: Color, piece: Fallen): SquareSet {
  if (piece.pocket) return squareSetOf(camps[color], piece.pocket);
  if (piece.corps.kind !== BISHOP) return SquareSet.full();
  return isLightBishop(color, piece) ? SquareSet.lightSquares() : SquareSet.darkSquares();
}

/** The captures that a missing pawn itself needs to stand on one of some squares, as a pawn or after promoting. */
function capturesToMeet(plan: Plan, color: Color, home: number, squares: SquareSet): number {
  const side = plan[color];
  const limit = limitSetBy(plan[opposite(color)].fates[home]);
  const ends = seenFrom(color, squares).union(LAST_RANK_SQUARES);
  for (let rank = straightReach(side.terrain, home, limit); rank >= 1; rank--) if (ends.has(rank * 8 + home)) return 0;
  const table = captureTable(side, home, limit);
  let fewest = NO_PATH;
  for (const end of ends) fewest = Math.min(fewest, table[end]);
  return fewest;
}

const sitesOf = ({ color, terrain, fates, captures }: Plan[Color]): SquareSet[] =>
  fates.flatMap(({ end }, home) =>
    captures[home] ? captureSites(terrain, home, end, captures[home]).map((sites) => seenFrom(color, sites)) : [],
  );

const goneHomes = ({ fates }: Plan[Color]): number[] => fates.flatMap(({ goal }, home) => (goal ? [] : [home]));

/** The captures that a side's missing pawns can have made, beyond those of the plan. */
function spareCaptures(survey: Survey, plan: Plan, color: Color): number {
  const { terrain, allowance, captures } = plan[color];
  const enemy = opposite(color);
  const sites = seenFrom(color, allCaptureSites(terrain));
  const safe = survey.musters[enemy].fallen.filter((piece) => !rangeOf(survey, enemy, piece).intersects(sites));
  return captures.reduce((left, made) => left - made, allowance - safe.length);
}

/** Whether each capture by a side's pawns can be given a missing man of its own. */
export function hasVictims(survey: Survey, plan: Plan, color: Color, budget: Budget): boolean {
  const enemy = opposite(color);
  const sites = sitesOf(plan[color]);
  if (sites.length === 0) return true;
  const ranges = survey.musters[enemy].fallen.map((piece) => rangeOf(survey, enemy, piece));
  const homes = goneHomes(plan[enemy]);
  if (isSpent(budget, sites.length * (1 + homes.length))) return true;
  const costs = sites.map((squares) => [
    ...ranges.map((range) => (range.intersects(squares) ? 0 : NO_PATH)),
    ...homes.map((home) => (squares.isEmpty() ? NO_PATH : capturesToMeet(plan, enemy, home, squares))),
  ]);
  const assign = (capture: number, taken: number, spare: number): boolean =>
    capture === sites.length ||
    isSpent(budget) ||
    costs[capture].some(
      (cost, victim) =>
        cost <= spare && !((taken >> victim) & 1) && assign(capture + 1, taken | (1 << victim), spare - cost),
    );
  return assign(0, 0, Math.max(spareCaptures(survey, plan, enemy), 0));
}

function describeFallen(survey: Survey, color: Color, piece: Fallen): string {
  const role = roleOf(manOf(color, piece.corps.kind));
  const homes = piece.pocket & piece.corps.homes;
  if (homes && homes !== lowest(homes)) return `a ${role} (shut in at home)`;
  if (homes) return `the ${role} from ${squareList(squaresIn(survey.camps[color], homes))} (shut in at home)`;
  return role === 'bishop' ? `the ${isLightBishop(color, piece) ? 'light' : 'dark'}-squared bishop` : `a ${role}`;
}

/** Explains a plan for which `hasVictims` is false. */
export function noVictim(survey: Survey, plan: Plan, color: Color): Proof {
  const enemy = opposite(color);
  const { fates, captures } = plan[color];
  const ends = fates.flatMap(({ end }, home) => (captures[home] ? [end] : []));
  const files = ends.filter((end) => rankOf(end) < LAST_RANK).map(fileOf);
  const squares = survey.now.census[color].pawns.filter((pawn) => files.includes(fileOf(pawn)));
  const deeds = squares.length > 0 ? [`stand on ${squareList(squares)}`] : [];
  if (files.length < ends.length) deeds.push('promote');
  const total = captures.reduce((sum, made) => sum + made);
  const missing = [
    ...survey.musters[enemy].fallen.map((piece) => describeFallen(survey, enemy, piece)),
    ...goneHomes(plan[enemy]).map((home) => `the ${FILES[home]}-pawn`),
  ];
  const need = `${sideName(color)}'s pawns need ${counted(total, 'capture')} to ${list(deeds, 'and to')}`;
  const shortage = total === 1 ? `no missing ${enemy} man` : `too few of the missing ${enemy} men`;
  const message = `${need}, but ${shortage} can have been there to be captured. ${sideName(enemy)} lacks only ${list(missing)}.`;
  return { rule: NO_VICTIM, message, squares };
}
