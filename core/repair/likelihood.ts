import { BLACK, KING, type Board } from '../chess/board';
import type { FenRecord } from '../fen/record';
import counts from './counts.json';
import { FEATURES, mapTable, menOf, phaseOf, sumFor, type Feature, type Table } from './features';

/** How unlikely a board is, as a cost like those of slips. Only the difference between two boards means anything. */
export type BoardCost = (board: Board) => number;

/** The features overlap, so each has a weight below 1. */
const WEIGHTS: Record<Feature, number> = { squares: 0.65, company: 0.35, surpluses: 0.4, lead: 0.4, pawnFiles: 0.5 };

/** Added to every count, so that what was never seen is rare and not impossible. */
const UNSEEN = 0.3;

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count + UNSEEN, 0);

function costsOfFeature(feature: Feature, entries: readonly number[]): number[] {
  const { groups, values } = FEATURES[feature];
  const ofGroups = Array.from({ length: groups }, (_, group) =>
    total(entries.slice(group * values, (group + 1) * values)),
  );
  // `squares` already scores each adjacent piece, so `company` scores only how unusual it is next to this one.
  const usualShares = Array.from({ length: values }, (_, value) =>
    feature === 'company' ? total(entries.filter((_, index) => index % values === value)) / total(entries) : 1,
  );
  return entries.map((count, index) => {
    const share = (count + UNSEEN) / ofGroups[Math.floor(index / values)];
    return WEIGHTS[feature] * Math.log(usualShares[index % values] / share);
  });
}

const costsOf = (table: Table): Table => mapTable((feature) => costsOfFeature(feature, table[feature]));

const costsByPhase: Table[] = [];

/**
 * The cost of each man in variants and on kingless boards, which the counts do not cover. All that is assumed there is
 * that an empty square is likelier than any one piece.
 */
const COST_OF_ANY_MAN = 2;

const byMenAlone: BoardCost = (board) => COST_OF_ANY_MAN * menOf(board);

/** Chooses the cost function for a record's candidate boards, by its variant and the phase of the game. */
export function boardCostFor({ fen: { placement }, variant, chess960 }: FenRecord): BoardCost {
  const hasKing = placement.board.includes(KING) || placement.board.includes(KING | BLACK);
  if (variant?.rules !== 'chess' || chess960 || !hasKing) return byMenAlone;
  const phase = phaseOf(placement.board);
  const costs = (costsByPhase[phase] ??= costsOf(counts.phases[phase]));
  return (board) => sumFor(board, costs);
}
