import { makeSquare, opposite } from 'chessops/util';
import { sideName } from '../../chess/board';
import { holds, possibleRights, readRights, styleOf, writeRights } from '../../chess/castling';
import { possibleEnPassantSquares } from '../../chess/en-passant';
import { toBlockEdit, toBlockSpan } from '../../fen/located';
import { positionOf } from '../../fen/position';
import { recordAfter, type FenRecord } from '../../fen/record';
import { FIELD_TITLES, type FieldName } from '../../fen/types';
import { editFields, type FieldValues } from '../../fen/write';
import { pathTo } from '../../pgn/game';
import { playAsFarAsLegal } from '../../pgn/moves';
import { plainMove } from '../../pgn/notation';
import type { FailedMove, ReplayLog } from '../../pgn/replay-log';
import { problem, related, type Fix, type Problem, type Related, type Rule } from '../rule';
import { labelOfFailure } from './failed-moves';

export const MOVE_AGAINST_FEN: Rule = {
  code: 'pgn/move-against-fen',
  level: 'error',
  explanation:
    'The FEN tag forbids a move that is otherwise legal: by its side to move, a castling right or its en passant square, or because it is not the position before the first move.',
  example: '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K2R w - - 0 1"]\n\n1. O-O *\n',
  exampleFile: 'pgn',
  fix: 'Corrects that field, or removes the tag or the move that does not belong.',
};

/** A change to one field of the FEN that may make a failed move legal. */
export interface FieldRepair {
  field: FieldName;
  values: FieldValues;
  /** Why the move fails in the unchanged FEN, as a clause for the message. */
  reason: string;
}

export const isCastling = ({ text }: FailedMove): boolean => plainMove(text).startsWith('O-O');

/** Counts how many of `moves` can be played in a row once the FEN's fields are set to `values`. */
export function playableWith(record: FenRecord, values: FieldValues, moves: readonly string[]): number {
  const repaired = recordAfter(record, editFields(record.fen, values));
  const position = repaired && positionOf(repaired);
  return position ? playAsFarAsLegal(position, moves) : 0;
}

const playsThrough = (record: FenRecord, { values }: FieldRepair, moves: readonly string[]): boolean =>
  playableWith(record, values, moves) === moves.length;

function castlingRepairs({ fen, chess960 }: FenRecord, { position }: FailedMove): FieldRepair[] {
  const { board } = fen.placement;
  const letters = fen.castling?.valid ? fen.castling.text : '-';
  const held = readRights(board, letters, chess960).filter(holds);
  const rooks = held.map(({ rook }) => rook);
  return possibleRights(board, chess960)
    .filter(({ color, rook }) => color === position.turn && !rooks.includes(rook))
    .map(({ color, rook, wing }) => ({
      field: 'castling',
      values: { castling: writeRights(board, [...rooks, rook], styleOf(letters)) },
      reason: `the FEN's castling field gives ${sideName(color)} no right to castle ${wing}`,
    }));
}

function enPassantRepairs({ fen }: FenRecord, { position }: FailedMove): FieldRepair[] {
  return possibleEnPassantSquares(fen.placement.board, position.turn, position.rules).map((square) => ({
    field: 'enPassant',
    // The double push has just reset the clock.
    values: { enPassant: makeSquare(square), halfmove: fen.halfmove && '0' },
    reason: `it captures en passant, but the FEN's en passant field does not name ${makeSquare(square)}`,
  }));
}

export function sideRepair({ fen }: FenRecord): FieldRepair {
  const turn = fen.turn ?? 'white';
  const reason = `the game begins with a move by ${sideName(opposite(turn))}, but the FEN's side to move is ${sideName(turn)}`;
  return { field: 'side', values: { side: opposite(turn)[0] }, reason };
}

/** Whether the main line gets at least as far if the other side begins it. */
export function suitsOtherSide(record: FenRecord, { mainLine }: ReplayLog): boolean {
  return playableWith(record, sideRepair(record).values, mainLine) >= playableWith(record, {}, mainLine);
}

/** The one field whose change lets the game be played up to and including a failed move. */
export function findRepair(record: FenRecord, failure: FailedMove, log: ReplayLog): FieldRepair | undefined {
  const moves = [...pathTo(failure.parent).map(({ san }) => san), failure.english];
  const repairs = [
    ...(isCastling(failure) ? castlingRepairs(record, failure) : []),
    ...(failure.parent ? [] : enPassantRepairs(record, failure)),
  ];
  const repair = repairs.find((candidate) => playsThrough(record, candidate, moves));
  if (repair) return repair;
  // If the first move number agrees with the FEN's side, the reply must fit too, unless the game has only one move.
  // That exception is not made for a king's move, since both kings may reach the same square.
  const isOnlyMove = log.mainLine.length === 1 && !plainMove(failure.english).startsWith('K');
  if (log.firstNumber?.color === record.fen.turn && !isOnlyMove) {
    if (failure.following.length === 0) return undefined;
    moves.push(failure.following[0]);
  }
  const side = sideRepair(record);
  return playsThrough(record, side, moves) && suitsOtherSide(record, log) ? side : undefined;
}

/** Points at the FEN's field as related information, and offers the fix that edits it. */
export function detailsOfRepair(
  { fen, located }: FenRecord,
  { field, values }: FieldRepair,
): { related: Related[]; fixes: () => Fix[] } {
  const side = sideName(values.side === 'w' ? 'white' : 'black');
  const [name, value] = field === 'side' ? [FIELD_TITLES.side, side] : [`${FIELD_TITLES[field]} field`, values[field]];
  const title = field === 'side' ? `Give ${side} the move in the FEN` : `Set the FEN's ${name} to ${value}`;
  const span = toBlockSpan(located, fen[field] ?? { start: 0, end: fen.end });
  return {
    related: [related(span, `The FEN's ${name} would have to be ${value}.`)],
    fixes: () => [{ title, edits: editFields(fen, values).map((edit) => toBlockEdit(located, edit)) }],
  };
}

export function moveAgainstFen(record: FenRecord, failure: FailedMove, repair: FieldRepair, log: ReplayLog): Problem {
  const details = detailsOfRepair(record, repair);
  const first = repair.field === 'side' ? pathTo(failure.parent).at(0) : undefined;
  if (first) {
    const message = `${first.text} goes to the wrong side, so that ${failure.text} cannot be played: ${repair.reason}.`;
    return problem(MOVE_AGAINST_FEN, first, message, details);
  }
  const label = repair.field === 'side' ? failure.text : labelOfFailure(failure, log);
  return problem(MOVE_AGAINST_FEN, failure, `${label} cannot be played: ${repair.reason}.`, details);
}
