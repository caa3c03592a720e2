import type { Square } from 'chessops/types';
import { makeSquare, opposite, parseSquare } from 'chessops/util';
import { BLACK, type Board } from '../chess/board';
import { holds, styleOf, writeRights, type CastlingStyle } from '../chess/castling';
import { readOperations } from '../fen/operations';
import { writtenRights, type FenRecord } from '../fen/record';
import { FIELD_NAMES, hasLayoutProblem, isWhole } from '../fen/types';
import { checksNeeded, writeChecks } from '../fen/variant-extras';
import { editFields, writePlacement, type FieldValues } from '../fen/write';
import type { Game } from '../pgn/game';
import { completions } from '../rules/record/whole-record';
import type { Fix } from '../rules/rule';
import { touches } from '../text/spans';

const rooksWithRights = (record: FenRecord): Square[] =>
  writtenRights(record)
    .filter(holds)
    .map(({ rook }) => rook);

/** XOR with these takes a square to the opposite rank (a1 to a8) or file (a1 to h1). */
const FLIP_RANKS = 56;
const FLIP_FILES = 7;

/** The fields after every square has moved to `square ^ flip`. Only fields that are written change. */
function reflected(record: FenRecord, board: Board, flip: number, rooks: Square[]): FieldValues {
  const { placement, castling, enPassant } = record.fen;
  const skipped = parseSquare(enPassant?.text ?? '');
  const reflect = (square: Square): Square => square ^ flip;
  return {
    placement: writePlacement(board, placement.promoted?.map(reflect)),
    castling: castling && writeRights(board, rooks.map(reflect), styleOf(castling.text)),
    enPassant: skipped === undefined ? undefined : makeSquare(reflect(skipped)),
  };
}

const swapCase = (text: string): string =>
  text.replace(/[^a-z]/g, '').toUpperCase() + text.replace(/[^A-Z]/g, '').toLowerCase();

function swapColors(record: FenRecord): Fix {
  const { fen } = record;
  const { board, pocket } = fen.placement;
  const swapped = board.map((_, square) => board[square ^ FLIP_RANKS] && board[square ^ FLIP_RANKS] ^ BLACK);
  const needed = checksNeeded(fen);
  const move = Number(fen.fullmove?.text);
  // "b - - 3 2" would become "w - - 3 2", where only two plies have been played, so the move number rises.
  const outrunsMoves = fen.turn === 'black' && move > 1 && Number(fen.halfmove?.text) === 2 * move - 1;
  const edits = editFields(fen, {
    ...reflected(record, swapped, FLIP_RANKS, rooksWithRights(record)),
    side: fen.turn && opposite(fen.turn)[0],
    fullmove: outrunsMoves ? `${move + 1}` : undefined,
    pocket: pocket && swapCase(pocket.text),
    checks: needed && writeChecks(fen.checks?.text ?? '', { white: needed.black, black: needed.white }),
  });
  return { title: 'Swap colours', edits };
}

function mirrorFiles(record: FenRecord): Fix {
  const { board } = record.fen.placement;
  const rooks = rooksWithRights(record);
  // Outside Chess960, a king on the d-file cannot castle.
  const losesRights = !record.chess960 && rooks.length > 0;
  const mirrored = board.map((_, square) => board[square ^ FLIP_FILES]);
  const values = reflected(record, mirrored, FLIP_FILES, losesRights ? [] : rooks);
  return {
    title: losesRights ? 'Mirror files and drop the castling rights' : 'Mirror files',
    edits: editFields(record.fen, values),
  };
}

function convertRights(record: FenRecord, style: CastlingStyle, name: string): Fix[] {
  const { fen } = record;
  const rooks = rooksWithRights(record);
  if (rooks.length !== fen.castling?.text.length) return [];
  const castling = writeRights(fen.placement.board, rooks, style);
  return [{ title: `Convert to ${name}: ${castling}`, edits: editFields(fen, { castling }) }];
}

/** Rewrites of a record that can be read whole. Offsets count from the record's start. */
export function refactoringsOf(record: FenRecord, games: readonly Game[]): Fix[] {
  const { fen, variant, located } = record;
  const isReadable = isWhole(fen.placement) && FIELD_NAMES.every((name) => fen[name]?.valid !== false);
  if (!variant || !isReadable || hasLayoutProblem(fen)) return [];
  // Moves that are played from or to the position would no longer fit it.
  const hasMoves =
    readOperations(fen).some(({ opcode }) => /^(?:[abps]m|pv|moves)$/.test(opcode.text)) ||
    (located.policy.isDeclared && games.some((game) => touches(game, located.offset) && game.moves.length > 0));
  // Where a FEN may lack fields, no quick fix adds them, so a refactoring does.
  const mayBeShort = located.policy.fields === 'any';
  return [
    ...(mayBeShort ? completions(record) : []),
    ...(hasMoves || ['horde', 'racingkings'].includes(variant.rules) ? [] : [swapColors(record)]),
    ...(hasMoves ? [] : [mirrorFiles(record)]),
    ...convertRights(record, 'shredder', 'Shredder-FEN'),
    ...convertRights(record, 'x-fen', 'X-FEN'),
  ].filter(({ edits }) => edits.length > 0);
}
