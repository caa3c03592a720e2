import type { Square } from 'chessops/types';
import { parseSquare } from 'chessops/util';
import { letterOf, type Board, type Man } from '../../chess/board';
import { holds } from '../../chess/castling';
import { possibleEnPassantSquares } from '../../chess/en-passant';
import { writtenRights, type FenRecord } from '../../fen/record';
import { writePlacement, type FieldValues } from '../../fen/write';
import { castlingField } from './right-views';

export function enPassantChoices({ fen, variant }: FenRecord, board = fen.placement.board): Square[] {
  return fen.turn ? possibleEnPassantSquares(board, fen.turn, variant?.rules ?? 'chess') : [];
}

/** Drops the castling rights and en passant square that the new board rules out, unless they were wrong before. */
function rearranged(record: FenRecord, board: Board, promoted: readonly Square[]): FieldValues {
  const stays = (square: Square): boolean => board[square] === record.fen.placement.board[square];
  const rooks = writtenRights(record)
    .filter((right) => !holds(right) || (stays(right.king) && stays(right.rook)))
    .map(({ rook }) => rook);
  const skipped = parseSquare(record.fen.enPassant?.text ?? '-') ?? -1;
  const losesPush = enPassantChoices(record).includes(skipped) && !enPassantChoices(record, board).includes(skipped);
  return {
    placement: writePlacement(board, promoted),
    castling: castlingField(record, board, rooks),
    enPassant: losesPush ? '-' : undefined,
  };
}

export function withManPut(record: FenRecord, square: Square, man: Man): FieldValues {
  const { board, promoted = [] } = record.fen.placement;
  const stillPromoted = promoted.filter((marked) => marked !== square);
  return rearranged(record, board.with(square, man), stillPromoted);
}

export function withManMoved(record: FenRecord, from: Square, to: Square): FieldValues {
  const { board, promoted = [] } = record.fen.placement;
  if (!board[from] || from === to) return {};
  const stillPromoted = promoted.filter((marked) => marked !== to).map((marked) => (marked === from ? to : marked));
  return rearranged(record, board.with(to, board[from]).with(from, 0), stillPromoted);
}

export function withRight(record: FenRecord, rook: Square, isWritten: boolean): FieldValues {
  const others = writtenRights(record).flatMap((right) => (right.rook === rook ? [] : right.rook));
  return { castling: castlingField(record, record.fen.placement.board, isWritten ? [...others, rook] : others) };
}

/** The letters of a pocket that holds `men`. Those already written keep their order. */
export function pocketField({ fen }: FenRecord, men: readonly Man[]): string {
  const missing = men.map(letterOf);
  const kept = [...(fen.placement.pocket?.text ?? '')].filter((letter) => {
    const index = missing.indexOf(letter);
    if (index >= 0) missing.splice(index, 1);
    return index >= 0;
  });
  const letters = [...kept, ...missing].join('');
  return letters === '' && fen.placement.pocket?.text.includes('-') ? '-' : letters;
}
