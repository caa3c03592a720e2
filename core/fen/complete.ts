import type { Color } from 'chessops/types';
import { COLORS } from '../chess/board';
import { hasFileLetter, possibleRights, writeRights } from '../chess/castling';
import { takeCensus } from '../chess/census';
import { checkersOf } from '../chess/checkers';
import type { Edit } from '../text/spans';
import { hasOperations } from './operations';
import type { FenRecord } from './record';
import { isWhole } from './types';
import { editFields } from './write';

/** Every right that the kings and rooks allow. */
export function inferredCastling({ fen, variant, chess960 }: FenRecord): string {
  if (!variant?.hasCastling) return '-';
  const { board } = fen.placement;
  const rooks = possibleRights(board, chess960).map(({ rook }) => rook);
  // File letters stay, since they may be all that declares Chess960.
  return writeRights(board, rooks, chess960 && hasFileLetter(fen.castling?.text ?? '') ? 'shredder' : 'x-fen');
}

/** The sides whose turn it may be. If just one king is in check, it must be that side's turn. */
export function possibleTurns({ fen: { placement }, variant }: FenRecord): readonly Color[] {
  if (!variant || !isWhole(placement)) return COLORS;
  const census = takeCensus(placement.board);
  const inCheck = COLORS.filter((color) => checkersOf(placement.board, census, color, variant.rules).length > 0);
  return inCheck.length === 1 ? inCheck : COLORS;
}

/** Appends the fields that are missing at the end. In EPD, four are complete. */
export function completingEdits(record: FenRecord, turn: Color): Edit[] {
  const { fen, located } = record;
  const isEpd = (located.policy.fields === 'four' && !fen.halfmove) || hasOperations(fen);
  return editFields(fen, {
    side: fen.side ? undefined : turn[0],
    castling: fen.castling ? undefined : inferredCastling(record),
    enPassant: fen.enPassant ? undefined : '-',
    fullmove: isEpd || fen.fullmove ? undefined : '1',
  });
}
