import type { Color, Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { BISHOP, COLORS, fileOf, isLight, manOn, roleOf, sideName } from '../chess/board';
import { armyOf, type Army } from '../chess/census';
import { capitalised, counted, fitting, list } from '../text/wording';
import { BACK_RANK } from './home-half';
import { fitsLikelyPlan, sideOf, somePlan, type Plan } from './pawn-plans';
import type { PieceAccount, PieceGroup } from './piece-account';
import { ascending, losses, pawnsOn, type Budget, type Proof } from './proof';
import { suspectsOf, whyPromoted } from './routes';
import type { Situation } from './situation';
import type { Survey } from './survey';
import { noVictim, victimTest } from './victims';

/**
 * If the enemy has lost this many more men than the pawns' captures need, the search for victims is skipped, because it
 * would almost never fail.
 */
export const AMPLE_VICTIMS = 2;

/** The pairs of a white and a black pawn on one file that have passed each other, such as White's e5 and Black's e4. */
export function crossedPawns(now: Situation): [Square, Square][] {
  const pairs: [Square, Square][] = [];
  for (const white of now.census.white.pawns) {
    for (const black of now.census.black.pawns) {
      if (black > white) break;
      if (fileOf(black) === fileOf(white)) pairs.push([white, black]);
    }
  }
  return pairs;
}

/** Whether a side has clearly lost enough men to explain this many pawn captures, so that no search is needed. */
function canAfford({ men }: Army, { fallen }: PieceAccount, captures: number): boolean {
  if (captures === 0) return true;
  let free = 16 - men;
  let roaming = 0;
  for (const { group, enclosure } of fallen) {
    if (enclosure) free--;
    else if (group.movement !== 'diagonal') roaming++;
  }
  return captures <= roaming || captures + AMPLE_VICTIMS <= free;
}

function needsNoPawnPlan(survey: Survey): boolean {
  const { now, origins, accounts } = survey;
  if (accounts.white.promoted.length + accounts.black.promoted.length > 0) return false;
  const detours = 2 * crossedPawns(survey.now).length;
  return (
    canAfford(now.census.black, accounts.black, origins.white.captures + detours) &&
    canAfford(now.census.white, accounts.white, origins.black.captures + detours)
  );
}

function bothLosses({ now }: Survey): string {
  const [white, black] = COLORS.map((color) => 16 - armyOf(now.census, color).men);
  return white + black === 0 ? 'nothing has been captured' : `${losses('white', white)} and ${losses('black', black)}`;
}

function impossibleCrossing(survey: Survey): Proof {
  const pairs = crossedPawns(survey.now);
  const named = pairs.map(
    ([white, black]) => `the white pawn on ${makeSquare(white)} is past the black one on ${makeSquare(black)}`,
  );
  const claim = pairs.length > 0 ? list(named) : 'the pawns cannot all have reached their squares';
  const reason = `Pawns get round each other only by capturing, and too few pieces are missing: ${bothLosses(survey)}.`;
  const passers = pawnsOn('white', ascending(pairs.map(([white]) => white)));
  const brief = pairs.length > 1 ? `${passers} are past black pawns. ${reason}` : undefined;
  return { kind: 'pawn-crossing', message: `${capitalised(claim)}. ${reason}`, brief, squares: pairs.flat() };
}

const promotedSquares = (survey: Survey, color: Color): Square[] =>
  ascending(survey.accounts[color].promoted.flatMap((piece) => suspectsOf(survey, color, piece)));

/** "the bishop on d5", "3 queens" */
function describeGroup(survey: Survey, color: Color, group: PieceGroup): string {
  const pieces = survey.accounts[color].promoted.filter((piece) => piece.group === group);
  const squares = ascending(pieces.flatMap((piece) => suspectsOf(survey, color, piece)));
  if (squares.length === 1) return manOn(survey.now.board, squares[0]);
  const shade = group.kind === BISHOP ? `${isLight(squares[0]) ? 'light' : 'dark'}-squared ` : '';
  return counted(squares.length, shade + roleOf(group.kind));
}

/** "White needs 3 promotions for 3 queens and the bishop on d5." */
function promotionsNeeded(survey: Survey, color: Color, givesReasons: boolean): string[] {
  const { promoted } = survey.accounts[color];
  if (promoted.length === 0) return [];
  const pieces = [...new Set(promoted.map(({ group }) => group))].map((group) => describeGroup(survey, color, group));
  const reasons = new Set(promoted.flatMap((piece) => whyPromoted(survey, color, piece) ?? []));
  const because = givesReasons && reasons.size > 0 ? ` (${[...reasons].join('; ')})` : '';
  return [`${sideName(color)} needs ${counted(promoted.length, 'promotion')} for ${list(pieces)}${because}.`];
}

/** The promotions that the board shows, and then the objection, in as much detail as a message has room for. */
function afterPromotions(survey: Survey, objection: string, briefObjection: string): Pick<Proof, 'message' | 'brief'> {
  const needs = (givesReasons: boolean): string[] =>
    COLORS.flatMap((color) => promotionsNeeded(survey, color, givesReasons));
  const counts = COLORS.flatMap((color) => {
    const { length } = survey.accounts[color].promoted;
    return length > 0 ? `${sideName(color)} needs ${counted(length, 'promotion')}` : [];
  });
  const summary = counts.length > 0 ? [`${list(counts)}.`] : [];
  const brief = [...summary, briefObjection].join(' ');
  const fuller = [needs(true), needs(false), summary].map((sentences) => [...sentences, objection].join(' '));
  return { message: fitting(...fuller), brief };
}

function impossiblePromotions(survey: Survey): Proof {
  const areFilesLimited = COLORS.some((color) =>
    survey.accounts[color].promoted.some(({ files }) => files !== BACK_RANK),
  );
  const where = areFilesLimited ? ' to squares that those pieces can have come from' : '';
  const shortage = `takes more captures than there have been: ${bothLosses(survey)}.`;
  const wording = afterPromotions(survey, `Getting past the enemy pawns${where} ${shortage}`, `That ${shortage}`);
  const squares = COLORS.flatMap((color) => promotedSquares(survey, color));
  return { kind: 'promotions', ...wording, squares };
}

function planFor(survey: Survey, withPromotions: boolean): Plan {
  const { white, black } = survey.accounts;
  return {
    white: sideOf(survey, 'white', withPromotions ? white.promoted : []),
    black: sideOf(survey, 'black', withPromotions ? black.promoted : []),
  };
}

/**
 * Looks for fates of the sixteen pawns that explain the pawns and promoted pieces on the board. The two pawns of a file
 * pass each other only if one of them leaves the file or is captured, and that holds for pawns that promoted too. The
 * result is a proof if no plan fits the number of missing men, or if each plan that fits has a capture without a
 * victim.
 */
export function refutePawnPlay(survey: Survey, budget: Budget): Proof | undefined {
  if (needsNoPawnPlan(survey)) return undefined;
  const plan = planFor(survey, true);
  const tests = COLORS.map((color) => victimTest(survey, plan, color, budget));
  if (fitsLikelyPlan(plan) && tests.every((isMet) => isMet())) return undefined;
  let firstFailure: Proof | undefined;
  const hasVictims = (): boolean => {
    const lacksVictims = COLORS.find((_, index) => !tests[index]());
    if (lacksVictims) firstFailure ??= noVictim(survey, plan, lacksVictims);
    return !lacksVictims;
  };
  if (somePlan(plan, budget, hasVictims)) return undefined;
  if (firstFailure) {
    const { message, brief = message } = firstFailure;
    const squares = [...firstFailure.squares, ...COLORS.flatMap((color) => promotedSquares(survey, color))];
    return { ...firstFailure, ...afterPromotions(survey, message, brief), squares };
  }
  const hasPromoted = COLORS.some((color) => survey.accounts[color].promoted.length > 0);
  const pawnsFit = hasPromoted && somePlan(planFor(survey, false), budget, () => true);
  return pawnsFit ? impossiblePromotions(survey) : impossibleCrossing(survey);
}
