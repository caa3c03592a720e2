import { makeSquare, opposite } from 'chessops/util';
import { sideName } from '../../chess/board';
import { holds, possibleRights, readRights, styleOf, writeRights } from '../../chess/castling';
import { possibleEnPassantSquares } from '../../chess/en-passant';
import { FIELD_TITLES, type FieldName } from '../../fen/types';
import { editFields, type FieldValues } from '../../fen/write';
import { toBlockEdit, toBlockSpan } from '../../locate/located';
import { pathTo } from '../../pgn/game';
import { play, readMove } from '../../pgn/moves';
import { isNullMove, plainMove } from '../../pgn/notation';
import type { FailedMove, MoveNumber } from '../../pgn/replay';
import { startOf } from '../../pgn/start';
import { readRecord, type FenRecord } from '../../record';
import { applyEdits } from '../../text';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { labelOfFailure } from './moves';

export const MOVE_AGAINST_FEN: Rule = {
  code: 'pgn/move-against-fen',
  level: 'error',
  explanation:
    'One field of the FEN tag forbids a move that is otherwise legal: the side to move, a castling right or the en passant square.',
  example: '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K2R w - - 0 1"]\n\n1. O-O *\n',
  exampleFile: 'pgn',
  fix: 'Corrects that field.',
};

/** A change to one field of the FEN. */
export interface Repair {
  field: FieldName;
  values: FieldValues;
  /** Why the move fails without it. */
  reason: string;
}

export const isCastling = ({ text }: FailedMove): boolean => plainMove(text).startsWith('O-O');

function playsThrough(record: FenRecord, { values }: Repair, moves: readonly string[]): boolean {
  const text = applyEdits(record.fen.text, editFields(record.fen, values));
  const repaired = readRecord({ ...record.located, text }, record.context);
  const position = repaired && startOf(repaired);
  if (!position) return false;
  return moves.every((written) => {
    const move = readMove(position, written);
    play(position, move);
    return move !== undefined || isNullMove(written);
  });
}

function castlingRepairs({ fen, chess960 }: FenRecord, { position }: FailedMove): Repair[] {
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

function enPassantRepairs({ fen }: FenRecord, { position }: FailedMove): Repair[] {
  return possibleEnPassantSquares(fen.placement.board, position.turn, position.rules).map((square) => ({
    field: 'enPassant',
    // The double push has just reset the clock.
    values: { enPassant: makeSquare(square), halfmove: fen.halfmove && '0' },
    reason: `it captures en passant, but the FEN's en passant field does not name ${makeSquare(square)}`,
  }));
}

function sideRepair({ fen }: FenRecord): Repair {
  const turn = fen.turn ?? 'white';
  const reason = `the game begins with a move by ${sideName(opposite(turn))}, but the FEN's side to move is ${sideName(turn)}`;
  return { field: 'side', values: { side: opposite(turn)[0] }, reason };
}

/** The one field whose change lets the game be played up to and including a failed move. */
export function findRepair(record: FenRecord, failure: FailedMove, firstNumber?: MoveNumber): Repair | undefined {
  const moves = [...pathTo(failure.parent).map(({ san }) => san), failure.text];
  const repairs = [
    ...(isCastling(failure) ? castlingRepairs(record, failure) : []),
    ...(failure.parent ? [] : enPassantRepairs(record, failure)),
  ];
  const repair = repairs.find((candidate) => playsThrough(record, candidate, moves));
  if (repair) return repair;
  // Where the move number sides with the FEN, one move that suits the other side is too little evidence.
  if (firstNumber?.color === record.fen.turn) {
    if (failure.reply === undefined) return undefined;
    moves.push(failure.reply);
  }
  const side = sideRepair(record);
  return playsThrough(record, side, moves) ? side : undefined;
}

export function moveAgainstFen(record: FenRecord, failure: FailedMove, { field, values, reason }: Repair): Problem {
  const { fen, located } = record;
  const title = `Set the FEN's ${FIELD_TITLES[field]} field to ${values[field]}`;
  const fixes = (): Fix[] => [{ title, edits: editFields(fen, values).map((edit) => toBlockEdit(located, edit)) }];
  const span = toBlockSpan(located, fen[field] ?? { start: 0, end: fen.end });
  const label = field === 'side' ? failure.text : labelOfFailure(failure);
  return problem(MOVE_AGAINST_FEN, failure, `${label} cannot be played: ${reason}.`, {
    related: [related(span, `The FEN's ${FIELD_TITLES[field]} field would have to be ${values[field]}.`)],
    fixes,
  });
}
