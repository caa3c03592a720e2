import type { Position } from 'chessops/chess';
import { makePockets, makeRemainingChecks } from 'chessops/fen';
import type { Setup } from 'chessops/setup';
import type { Rules } from 'chessops/types';
import { boardOf, type Board } from '../../chess/board';
import { positionOf, setupOf } from '../../fen/position';
import type { FenRecord } from '../../fen/record';
import { isWhole } from '../../fen/types';

/** What makes two positions the same. The counters do not, nor does an en passant square where no pawn can capture. */
export interface Identity {
  board: Board;
  rules: Rules;
  /** Side, castling rights, en passant square, pockets and checks. One that a FEN leaves out fits any. */
  details: (string | undefined)[];
}

const detailsOf = ({ turn, castlingRights, epSquare, pockets, remainingChecks }: Setup): string[] => [
  turn,
  [...castlingRights].join(),
  `${epSquare}`,
  pockets ? makePockets(pockets) : '',
  remainingChecks ? makeRemainingChecks(remainingChecks) : '',
];

export const identityOf = (position: Position): Identity => ({
  board: boardOf(position),
  rules: position.rules,
  details: detailsOf(position.toSetup()),
});

/** Undefined if the board cannot be read, or its variant is not known. */
export function identityOfRecord(record: FenRecord): Identity | undefined {
  const { fen, variant } = record;
  if (!variant || !isWhole(fen.placement)) return undefined;
  const setup = positionOf(record)?.toSetup() ?? { ...setupOf(record), epSquare: undefined };
  const isGiven = [fen.turn, fen.castling?.valid, fen.enPassant?.valid, fen.placement.pocket, fen.checks];
  const details = detailsOf(setup).map((detail, index) => (isGiven[index] ? detail : undefined));
  return { board: fen.placement.board, rules: variant.rules, details };
}

export function isSameBoard(a: Board, b: Board): boolean {
  for (let square = 0; square < 64; square++) if (a[square] !== b[square]) return false;
  return true;
}

export const isSame = (a: Identity, b: Identity): boolean =>
  a.rules === b.rules &&
  isSameBoard(a.board, b.board) &&
  a.details.every((detail, index) => (detail ?? b.details[index]) === (b.details[index] ?? detail));
