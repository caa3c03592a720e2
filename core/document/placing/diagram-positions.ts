import type { Position } from 'chessops/chess';
import { possibleEnPassantSquares } from '../../chess/en-passant';
import { completingEdits, possibleTurns } from '../../fen/complete';
import { positionOf } from '../../fen/position';
import { recordAfter, type FenRecord } from '../../fen/record';

const POSITIONS = new WeakMap<FenRecord, Position[]>();

/**
 * Returns every position that a FEN may stand for. There can be several, since a diagram may leave out the side to
 * move, the castling rights and the en passant square.
 */
export function positionsOf(record: FenRecord): readonly Position[] {
  const positions = POSITIONS.get(record) ?? possiblePositions(record);
  POSITIONS.set(record, positions);
  return positions;
}

function possiblePositions(record: FenRecord): Position[] {
  const { fen, variant } = record;
  if (fen.enPassant || !variant) return [positionOf(record) ?? []].flat();
  return (fen.turn ? [fen.turn] : possibleTurns(record)).flatMap((turn) => {
    const completed = recordAfter(record, completingEdits(record, turn));
    const position = completed && positionOf(completed);
    if (!position) return [];
    const skipped = possibleEnPassantSquares(fen.placement.board, turn, variant.rules);
    return [position, ...skipped.map((epSquare) => Object.assign(position.clone(), { epSquare }))];
  });
}
