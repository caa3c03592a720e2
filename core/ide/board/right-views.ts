import type { Square } from 'chessops/types';
import type { Board } from '../../chess/board';
import {
  hasFileLetter,
  holds,
  isChess960Array,
  readRights,
  styleOf,
  writeRights,
  type Right,
} from '../../chess/castling';
import { writtenRights, type FenRecord } from '../../fen/record';
import type { RightView } from './types';

/** The castling rights as the panel shows them, one for each side and wing, whether the FEN has the right or not. */
export function rightViews(record: FenRecord): RightView[] {
  const written = writtenRights(record);
  if (record.variant?.hasCastling === false && written.length === 0) return [];
  return readRights(record.fen.placement.board, 'KQkq', record.chess960).map((usual) => {
    const claimed = written.find(({ color, wing }) => color === usual.color && wing === usual.wing);
    const right = claimed ?? usual;
    return { color: right.color, wing: right.wing, rook: right.rook, isWritten: !!claimed, isPossible: holds(right) };
  });
}

const lettersOf = (rights: readonly Right[]): string => rights.map(({ letter }) => letter).join('') || '-';

/** The castling field that gives rights to `rooks` on `board`, in the record's own notation where it can. */
export function castlingField(record: FenRecord, board: Board, rooks: readonly Square[]): string {
  const naming = (letters: string, chess960: boolean): Right[] =>
    readRights(board, letters, chess960).filter(({ rook }) => rooks.includes(rook));
  if (!record.chess960) return lettersOf(naming('KQkq', false));
  const written = record.fen.castling?.text ?? '-';
  const kept = naming(written, true);
  const letters = kept.length === rooks.length ? lettersOf(kept) : writeRights(board, rooks, styleOf(written));
  const staysChess960 = record.variant?.chess960 || hasFileLetter(letters) || isChess960Array(board);
  // If only its start position showed that this is Chess960, file letters ("HAha") must show it from now on.
  return staysChess960 ? letters : writeRights(board, rooks, 'shredder');
}
