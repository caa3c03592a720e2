import { normalizeMove, type Position } from 'chessops/chess';
import { chessgroundDests } from 'chessops/compat';
import { ROLES, type Move, type Role, type Square } from 'chessops/types';
import { makeSquare, parseSquare } from 'chessops/util';
import { COLORS, boardOf, kindOfRole, manOf, type Man } from '../../chess/board';
import { ALONE } from '../../fen/policy';
import { positionOf } from '../../fen/position';
import { readRecord, type FenRecord } from '../../fen/record';
import { writeChecks } from '../../fen/variant-extras';
import { writePlacement, type FieldValues } from '../../fen/write';
import { fenOf } from '../../pgn/game';
import { castlingField } from './right-views';
import { pocketField } from './set-up';
import type { BoardView, LegalMoves, PlainPicture, Playable, Refusal } from './types';

const PROMOTIONS: Role[] = ['queen', 'knight', 'rook', 'bishop'];

export function legalMovesIn(position: Position, chess960: boolean): LegalMoves {
  const { turn, pockets, rules } = position;
  const inHand = ROLES.filter((role) => pockets?.[turn][role]);
  const dropTargets = (role: Role): Square[] =>
    [...position.dropDests()].filter((to) => position.isLegal({ role, to }));
  return {
    targets: [...chessgroundDests(position, { chess960 })].map(([from, to]) => [
      parseSquare(from),
      to.map((name) => parseSquare(name)),
    ]),
    drops: inHand.map((role) => [manOf(turn, kindOfRole(role)), dropTargets(role)]),
    promotions: rules === 'antichess' ? [...PROMOTIONS, 'king'] : PROMOTIONS,
  };
}

function whyUnplayable({ variant, fen }: FenRecord): string {
  if (!variant) return 'Moves cannot be played: the rules of this variant are not known.';
  if (!fen.turn) return 'Moves cannot be played: the FEN does not say whose turn it is.';
  return 'Moves cannot be played in an illegal position. Correct it in set-up mode.';
}

export function playOf(record: FenRecord, position: Position | undefined): BoardView['play'] {
  const { variant, chess960 } = record;
  return position && variant
    ? { fen: fenOf(position), variant: variant.id, chess960 }
    : { refusal: whyUnplayable(record) };
}

export function positionToPlay({ fen, variant, chess960 }: Playable): Position | undefined {
  const record = readRecord({ text: fen, offset: 0, policy: ALONE, variant }, { mayBeChess960: chess960 });
  return record && positionOf(record);
}

function menInHandOf({ pockets }: Position): Man[] {
  return COLORS.flatMap((color) =>
    ROLES.flatMap((role) => Array<Man>(pockets?.[color][role] ?? 0).fill(manOf(color, kindOfRole(role)))),
  );
}

export const pictureInPlay = (position: Position, marks: Square[]): PlainPicture => ({
  board: [...boardOf(position)],
  turn: position.turn,
  pocket: position.pockets && menInHandOf(position),
  marks,
});

/** Every field of a position, in the record's notation. */
export function fieldsOf(record: FenRecord, position: Position): FieldValues {
  const { fen } = record;
  const board = boardOf(position);
  const { castlingRights, epSquare, remainingChecks } = position.toSetup();
  const inHand = menInHandOf(position);
  return {
    placement: writePlacement(board, position.pockets ? [...position.board.promoted] : []),
    pocket: fen.placement.pocket || inHand.length ? pocketField(record, inHand) : undefined,
    side: position.turn[0],
    castling: castlingField(record, board, [...castlingRights]),
    enPassant: epSquare === undefined ? '-' : makeSquare(epSquare),
    halfmove: String(position.halfmoves),
    fullmove: String(position.fullmoves),
    checks: fen.checks && remainingChecks && writeChecks(fen.checks.text, remainingChecks),
  };
}

/**
 * Corrects a move number of 1 that the halfmove clock contradicts, as in a FEN that ends in "20 1". The 1 is a
 * placeholder, and becomes the lowest move number that the clock allows.
 */
function replacePlaceholder(position: Position): void {
  const pliesInEarlierMoves = position.halfmoves - Number(position.turn === 'black');
  if (position.fullmoves === 1) position.fullmoves += Math.ceil(pliesInEarlierMoves / 2);
}

export function afterMove(record: FenRecord, move: Move): FieldValues | Refusal {
  const before = positionOf(record);
  if (!before) return { refusal: whyUnplayable(record) };
  if (!before.isLegal(move)) return { refusal: 'That move is not legal.' };
  const position = before.clone();
  replacePlaceholder(position);
  position.play(normalizeMove(position, move));
  return fieldsOf(record, position);
}
