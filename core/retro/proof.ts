import type { Color, Square } from 'chessops/types';
import { sideName, squareList } from '../chess/board';
import { counted } from '../text/wording';

export type ProofKind =
  | 'last-move'
  | 'halfmove-clock'
  | 'earlier-position'
  | 'pawn-origins'
  | 'pawn-captures'
  | 'pawn-crossing'
  | 'promotions'
  | 'no-victim'
  | 'no-route'
  | 'back-rank-order'
  | 'cage'
  | 'parity';

/** Why no game reaches a position. */
export interface Proof {
  kind: ProofKind;
  /** The argument, in words. */
  message: string;
  /** A shorter wording of `message`, for use when the whole would be too long. */
  brief?: string;
  squares: Square[];
  /** The men to underline, if not all those on `squares`. */
  subject?: Square[];
  /** The field to underline instead of any men. */
  field?: 'side' | 'enPassant' | 'halfmove';
}

/** Work is counted in steps and not in time, so that a record always gets the same result. */
export interface Budget {
  steps: number;
}

/** Charges steps to the budget. A search that finds it spent must answer that the position is possible. */
export const runsOutOfSteps = (budget: Budget, steps = 1): boolean => (budget.steps -= steps) < 0;

export function remembered<Value>(known: Map<number, Value>, key: number, compute: () => Value): Value {
  const cached = known.get(key);
  if (cached !== undefined) return cached;
  const value = compute();
  known.set(key, value);
  return value;
}

export const ascending = (squares: readonly Square[]): Square[] => [...new Set(squares)].sort((a, b) => a - b);

/** "White's pawns on a2 and a3" */
export const pawnsOn = (color: Color, squares: readonly Square[]): string =>
  `${sideName(color)}'s ${squares.length === 1 ? 'pawn' : 'pawns'} on ${squareList(squares)}`;

/** "Black has lost only 2 pieces" */
export const losses = (color: Color, lost: number): string =>
  `${sideName(color)} has lost ${lost === 0 ? 'nothing' : `only ${counted(lost, 'piece')}`}`;
