import { Board as Bitboards } from 'chessops/board';
import { Castles, type Position } from 'chessops/chess';
import { Material, RemainingChecks, type Setup } from 'chessops/setup';
import { SquareSet } from 'chessops/squareSet';
import { parseSquare } from 'chessops/util';
import { setupPosition } from 'chessops/variant';
import { colorOf, roleOf } from '../chess/board';
import { holds } from '../chess/castling';
import { detailsOf, type Identity } from '../chess/identity';
import { castlesInAntichess } from '../chess/variants';
import { counterOf } from './operations';
import { writtenRights, type FenRecord } from './record';
import { isWhole } from './types';
import { checksNeeded, menInHand } from './variant-extras';

/** The record in chessops' terms. Fields that are missing or wrong get placeholders. */
function setupOf(record: FenRecord): Setup {
  const { fen, variant } = record;
  const board = Bitboards.empty();
  fen.placement.board.forEach((man, square) => {
    const promoted = fen.placement.promoted?.includes(square);
    if (man) board.set(square, { color: colorOf(man), role: roleOf(man), promoted });
  });
  const rights = writtenRights(record);
  const pockets = variant?.rules === 'crazyhouse' ? Material.empty() : undefined;
  if (pockets) for (const man of menInHand(fen)) pockets[colorOf(man)][roleOf(man)]++;
  const checks = checksNeeded(fen);
  return {
    board,
    pockets,
    turn: fen.turn ?? 'white',
    castlingRights: rights.filter(holds).reduce((rooks, { rook }) => rooks.with(rook), SquareSet.empty()),
    epSquare: fen.enPassant?.valid ? parseSquare(fen.enPassant.text) : undefined,
    remainingChecks: checks && new RemainingChecks(checks.white, checks.black),
    halfmoves: Number(counterOf(fen, 'halfmove')?.text ?? 0),
    fullmoves: Math.max(Number(counterOf(fen, 'fullmove')?.text ?? 1), 1),
  };
}

/** A position to play moves in; undefined if the board or the side cannot be read, or the rules forbid it. */
export function positionOf(record: FenRecord): Position | undefined {
  if (!record.variant || !isWhole(record.fen.placement) || !record.fen.turn) return undefined;
  const setup = setupOf(record);
  const position = setupPosition(record.variant.rules, setup);
  if (!position.isOk) return undefined;
  if (castlesInAntichess(record.variant)) position.value.castles = Castles.fromSetup(setup);
  return position.value;
}

/**
 * What a record is compared by, to tell whether it shows the same position as another. The result is undefined if the
 * board cannot be read, or the variant is not known.
 */
export function identityOfRecord(record: FenRecord): Identity | undefined {
  const { fen, variant } = record;
  if (!variant || !isWhole(fen.placement)) return undefined;
  // Only a position tells whether a pawn can capture en passant.
  const position = fen.enPassant?.text === '-' ? undefined : positionOf(record);
  const setup = position?.toSetup() ?? { ...setupOf(record), epSquare: undefined };
  const { pocket } = fen.placement;
  const isGiven = [fen.turn, fen.castling?.valid, fen.enPassant?.valid, pocket, fen.checks, pocket];
  const details = detailsOf(setup).map((detail, index) => (isGiven[index] ? detail : undefined));
  return { board: fen.placement.board, rules: variant.rules, details };
}
