import type { Color } from 'chessops/types';
import { hasFileLetter, possibleRights, writeRights } from '../chess/castling';
import type { FenRecord } from '../record';
import type { Edit } from '../text';
import { editFields } from './write';

/** Every right that the kings and rooks allow. */
export function inferredCastling({ fen, variant, chess960 }: FenRecord): string {
  if (!variant?.hasCastling) return '-';
  const { board } = fen.placement;
  const rooks = possibleRights(board, chess960).map(({ rook }) => rook);
  // File letters stay, since they may be all that declares Chess960.
  return writeRights(board, rooks, chess960 && hasFileLetter(fen.castling?.text ?? '') ? 'shredder' : 'x-fen');
}

/** Appends the fields that are missing at the end. In EPD, four are complete. */
export function completingEdits(record: FenRecord, turn: Color): Edit[] {
  const { fen, located } = record;
  const isEpd = (located.form === 'epd' && !fen.halfmove) || (fen.tail < fen.text.length && fen.text[fen.tail] !== '#');
  return editFields(fen, {
    side: fen.side ? undefined : turn[0],
    castling: fen.castling ? undefined : inferredCastling(record),
    enPassant: fen.enPassant ? undefined : '-',
    fullmove: isEpd || fen.fullmove ? undefined : '1',
  });
}
