import { SquareSet } from 'chessops/squareSet';
import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import {
  BISHOP,
  FILES,
  SQUARES,
  fileOf,
  isLight,
  manOf,
  rankOf,
  roleOf,
  seenBy,
  sideName,
  squareList,
} from '../chess/board';
import { counted, list } from '../text/wording';
import { highestBit, lowest, squareSetOf, squaresIn } from './home-half';
import { LAST_RANK, NO_PATH, allCaptureSites, captureSites, straightReach } from './pawn-paths';
import { captureTable, limitSetBy, type Plan, type SidePlan } from './pawn-plans';
import type { Fallen } from './piece-account';
import { runsOutOfSteps, remembered, type Budget, type Proof } from './proof';
import type { Survey } from './survey';

const HOME_FILES = SQUARES.slice(0, 8);
const LAST_RANK_SQUARES = SquareSet.fromRank(LAST_RANK);

/** Turns squares as one side sees them into squares as White sees them, and back. */
const seenFrom = (color: Color, squares: SquareSet): SquareSet => (color === 'white' ? squares : squares.bswap64());

const isLightBishop = (color: Color, { group }: Fallen): boolean => isLight(seenBy(color, highestBit(group.homes)));

/** Every square on which a fallen piece can have stood. */
function rangeOf({ halves }: Survey, color: Color, piece: Fallen): SquareSet {
  if (piece.enclosure) return squareSetOf(halves[color], piece.enclosure);
  if (piece.group.kind !== BISHOP) return SquareSet.full();
  return isLightBishop(color, piece) ? SquareSet.lightSquares() : SquareSet.darkSquares();
}

/** The captures that a missing pawn itself needs to stand on one of some squares, as a pawn or after promoting. */
function capturesToMeet(side: SidePlan, home: number, limit: number, squares: SquareSet): number {
  if (squares.isEmpty()) return NO_PATH;
  const ends = seenFrom(side.color, squares).union(LAST_RANK_SQUARES);
  for (let rank = straightReach(side.terrain, home, limit); rank >= 1; rank--) if (ends.has(rank * 8 + home)) return 0;
  const table = captureTable(side, home, limit);
  let fewest = NO_PATH;
  for (const end of ends) fewest = Math.min(fewest, table[end]);
  return fewest;
}

const goneHomes = ({ fates }: SidePlan): number[] => HOME_FILES.filter((home) => fates[home].goal === 0);

/**
 * One capture by a pawn, which took place on one of `squares`. For each missing enemy man, `byPiece` or `byPawn` holds
 * how many captures that man needs to get there, or `NO_PATH` if it cannot.
 */
interface Capture {
  squares: SquareSet;
  byPiece: number[];
  /** The key combines the missing pawn's home file with the rank from `limitSetBy`. Entries are added as needed. */
  byPawn: Map<number, number>;
}

/** Counts the missing enemy pieces that can only have been captured where no pawn of this side can capture. */
function piecesOutOfReach(survey: Survey, { color, terrain }: SidePlan): number {
  const enemy = opposite(color);
  const sites = seenFrom(color, allCaptureSites(terrain));
  return survey.accounts[enemy].fallen.filter((piece) => !rangeOf(survey, enemy, piece).intersects(sites)).length;
}

/**
 * Whether each capture can have a victim of its own. A victim that is a pawn may have had to capture to get there, and
 * all victims together may need at most `spare` such captures.
 */
function canAssign(costs: readonly number[][], spare: number, budget: Budget, capture = 0, taken = 0): boolean {
  if (capture === costs.length || runsOutOfSteps(budget)) return true;
  return costs[capture].some(
    (cost, victim) =>
      cost <= spare &&
      !((taken >> victim) & 1) &&
      canAssign(costs, spare - cost, budget, capture + 1, taken | (1 << victim)),
  );
}

/**
 * Makes a test of whether each of a side's captures in the plan has a victim of its own that can have stood on the
 * square. A piece shut in at home or a bishop of the other colour cannot. A missing pawn has to get there, or promote,
 * with the captures that its own side has left. The test caches its work as the plan changes.
 */
export function victimTest(survey: Survey, plan: Plan, color: Color, budget: Budget): () => boolean {
  const side = plan[color];
  const enemy = plan[opposite(color)];
  const ranges = survey.accounts[enemy.color].fallen.map((piece) => rangeOf(survey, enemy.color, piece));
  const known = new Map<number, Capture[]>();
  let enemyAllowance: number | undefined;

  const capturesFrom = (home: number): Capture[] => {
    const { end } = side.fates[home];
    return remembered(known, home + 8 * end + 512 * side.captures[home], () =>
      captureSites(side.terrain, home, end, side.captures[home]).map((sites) => {
        const squares = seenFrom(color, sites);
        const byPiece = ranges.map((range) => (range.intersects(squares) ? 0 : NO_PATH));
        return { squares, byPiece, byPawn: new Map() };
      }),
    );
  };
  const costOfPawn = ({ squares, byPawn }: Capture, home: number): number => {
    const limit = limitSetBy(side.fates[home]);
    return remembered(byPawn, home + 8 * limit, () => capturesToMeet(enemy, home, limit, squares));
  };

  return () => {
    const captures: Capture[] = [];
    for (let home = 0; home < 8; home++) if (side.captures[home]) captures.push(...capturesFrom(home));
    if (captures.length === 0) return true;
    // The cheapest tests come first: fallen pieces alone, and then pawns too that need no captures of their own.
    if (captures.length <= ranges.length) {
      const costsOfPieces = captures.map(({ byPiece }) => byPiece);
      if (canAssign(costsOfPieces, 0, budget)) return true;
    }
    const homes = goneHomes(enemy);
    if (runsOutOfSteps(budget, captures.length * (1 + homes.length))) return true;
    const costs = captures.map((capture) => capture.byPiece.concat(homes.map((home) => costOfPawn(capture, home))));
    if (canAssign(costs, 0, budget)) return true;
    enemyAllowance ??= enemy.allowance - piecesOutOfReach(survey, enemy);
    const spare = enemy.captures.reduce((left, made) => left - made, enemyAllowance);
    return canAssign(costs, Math.max(spare, 0), budget);
  };
}

function describeFallen(survey: Survey, color: Color, piece: Fallen): string {
  const role = roleOf(manOf(color, piece.group.kind));
  const homes = piece.enclosure & piece.group.homes;
  if (homes && homes !== lowest(homes)) return `a ${role} (shut in at home)`;
  if (homes) return `the ${role} from ${squareList(squaresIn(survey.halves[color], homes))} (shut in at home)`;
  return role === 'bishop' ? `the ${isLightBishop(color, piece) ? 'light' : 'dark'}-squared bishop` : `a ${role}`;
}

/** Explains a plan that fails a side's `victimTest`. */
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
    ...survey.accounts[enemy].fallen.map((piece) => describeFallen(survey, enemy, piece)),
    ...goneHomes(plan[enemy]).map((home) => `the ${FILES[home]}-pawn`),
  ];
  const need = `${sideName(color)}'s pawns need ${counted(total, 'capture')} to ${list(deeds, 'and to')}`;
  const shortage = total === 1 ? `no missing ${enemy} piece` : `too few of the missing ${enemy} pieces`;
  const brief = `${need}, but ${shortage} can have been there to be captured.`;
  return { kind: 'no-victim', message: `${brief} ${sideName(enemy)} lacks only ${list(missing)}.`, brief, squares };
}
