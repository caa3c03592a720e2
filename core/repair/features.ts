import { KING_STEPS } from '../chess/attacks';
import { BISHOP, BLACK, PAWN, SQUARES, fileOf, isLight, kindOf, rankOf, type Board } from '../chess/board';

/** Features counted in played games, to tell how usual a board is. Black's pieces are mirrored to White's side. */

/** The fewest men on the board in each phase of a game. */
const PHASES = [28, 21, 13, 0];

export function menOf(board: Board): number {
  let men = 0;
  for (let square = 0; square < 64; square++) if (board[square] !== 0) men++;
  return men;
}

export function phaseOf(board: Board): number {
  const men = menOf(board);
  return PHASES.findIndex((fewest) => men >= fewest);
}

/** How many values a square has: empty, six white men, two unused numbers and six black men. */
const CONTENTS = 15;
/** The six kinds of man are 1 to 6. A light-squared bishop counts as a kind of its own, 0. */
const KINDS = 7;
const LIGHT_BISHOP = 0;
const WORTH_IN_PAWNS = [0, 1, 3, 3, 5, 9, 0];
/** The upper limits of three features. A larger value counts as the limit, so a lead of 15 pawns counts as 12. */
const LARGEST = { surplus: 4, lead: 12, pawnsOnFile: 3 };

/** A man's neighbours are counted in three directions: beside it, ahead, and diagonally ahead. */
const DIRECTIONS = 3;
/** For each square, those next to it in these directions, as White sees them. */
const ADJACENT = SQUARES.map((square) =>
  Int8Array.from(KING_STEPS[square].filter((other) => rankOf(other) >= rankOf(square))),
);
const directionOf = (step: number): number => (step === 8 ? 1 : step > 1 ? 2 : 0);

/** Each feature has `groups` histograms of `values` entries: `squares` has one for each of the 64 squares. */
export const FEATURES = {
  /** What stands on each square. */
  squares: { groups: 64, values: CONTENTS },
  /** What stands next to each kind of man, in each direction. */
  company: { groups: KINDS * DIRECTIONS, values: CONTENTS },
  /** How many more of each kind one side has. Bishops count by the colour of their squares. */
  surpluses: { groups: KINDS, values: LARGEST.surplus + 1 },
  /** By how many pawns' worth one side is ahead. */
  lead: { groups: 1, values: LARGEST.lead + 1 },
  /** How many pawns of one side stand on a file. */
  pawnFiles: { groups: 1, values: LARGEST.pawnsOnFile + 1 },
};
export type Feature = keyof typeof FEATURES;

/** One number for each value of each group of each feature. */
export type Table = Record<Feature, number[]>;

/** For each kind, how many more men White has than Black. This is scratch space for `sumFor`. */
const balance = new Int8Array(KINDS);
/** The number of pawns on each file: White's eight counts, then Black's. This is scratch space for `sumFor`. */
const pawnsOnFiles = new Uint8Array(16);

/** Adds up the entries that a board has in a table. `tally` also raises each of them by one. */
export function sumFor(board: Board, table: Table, tally = false): number {
  const take = (entries: number[], index: number): number => (tally ? entries[index]++ : entries[index]);
  let sum = 0;
  let lead = 0;
  balance.fill(0);
  pawnsOnFiles.fill(0);
  for (let square = 0; square < 64; square++) {
    const man = board[square];
    sum += take(table.squares, square * CONTENTS + man);
    if (man === 0) continue;
    const kind = kindOf(man);
    const side = man & BLACK;
    const mirror = side ? 56 : 0;
    const sign = side ? -1 : 1;
    const adjacent = ADJACENT[square ^ mirror];
    for (let index = 0; index < adjacent.length; index++) {
      const content = board[adjacent[index] ^ mirror];
      const direction = directionOf(adjacent[index] - (square ^ mirror));
      sum += take(table.company, (kind * DIRECTIONS + direction) * CONTENTS + (content && content ^ side));
    }
    balance[kind === BISHOP && isLight(square) ? LIGHT_BISHOP : kind] += sign;
    if (kind === PAWN) pawnsOnFiles[side + fileOf(square)]++;
    lead += sign * WORTH_IN_PAWNS[kind];
  }
  for (let kind = 0; kind < KINDS; kind++)
    sum += take(table.surpluses, kind * FEATURES.surpluses.values + Math.min(Math.abs(balance[kind]), LARGEST.surplus));
  for (let file = 0; file < 16; file++) sum += take(table.pawnFiles, Math.min(pawnsOnFiles[file], LARGEST.pawnsOnFile));
  return sum + take(table.lead, Math.min(Math.abs(lead), LARGEST.lead));
}

export const mapTable = (entriesOf: (feature: Feature) => number[]): Table =>
  Object.fromEntries(Object.keys(FEATURES).map((name) => [name, entriesOf(name as Feature)])) as Table;

/** A table for each phase. Each position counts as it is, and with the colours reversed. */
export function countFeatures(boards: readonly Board[]): Table[] {
  const tables = PHASES.map(() => mapTable((name) => Array(FEATURES[name].values * FEATURES[name].groups).fill(0)));
  for (const board of boards) {
    const mirrored = board.map((_, square) => board[square ^ 56] && board[square ^ 56] ^ BLACK);
    for (const seen of [board, mirrored]) sumFor(seen, tables[phaseOf(board)], true);
  }
  return tables;
}
