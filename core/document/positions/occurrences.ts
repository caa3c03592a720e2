import { isDrop } from 'chessops/types';
import { BLACK, PAWN, rankOf, type Board } from '../../chess/board';
import { identityOf, isSame, isSameBoard, type Identity } from '../../chess/identity';
import { identityOfRecord } from '../../fen/position';
import { givenNameOf, spanOfRecord, type FenRecord } from '../../fen/record';
import { forEachBoard, startBoardOf } from '../../pgn/boards';
import { continuationOf, labelOf, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import type { Span } from '../../text/spans';
import type { Analysis } from '../analyse/analysis';

/** Where a position stands in a block: as a FEN, after a move, or as the start of a game. */

export interface Occurrence extends Span {
  /** "12... Nf6", "FEN" or "Start" */
  label: string;
  /** The title of the game that the position occurs in, or else the name of its FEN. The title may be empty. */
  title: string;
  /** The label of the move that is played next there, if there is one. */
  next: string | undefined;
}

/**
 * True if the move starts from a square where the sought board has a pawn on its home rank. No pawn comes back to that
 * rank, so the rest of the line need not be searched.
 */
function rulesOutSought({ board, rules }: Identity, { move }: MoveNode): boolean {
  if (!move || isDrop(move) || rules === 'crazyhouse' || rules === 'horde') return false;
  const rank = rankOf(move.from);
  return board[move.from] === (rank === 1 ? PAWN : rank === 6 ? PAWN | BLACK : -1);
}

/** This quick test compares only the square that was moved to, where most boards already differ from the sought one. */
const mayHaveLedTo = (sought: Board, board: Board, { move }: MoveNode): boolean =>
  !move || sought[move.to] === board[move.to];

function nextOf(owner: Game | MoveNode): string | undefined {
  const next = continuationOf(owner) ?? owner.children.at(0);
  return next && labelOf(next);
}

/**
 * True if a game's start counts as an occurrence. It does not count for moves in prose, or if the game starts from a
 * FEN or from earlier moves, since the position is found there already.
 */
const hasOwnStart = ({ isReplayed, startRecord, isInProse, continues }: Game): boolean =>
  isReplayed && !startRecord && !isInProse && !continues?.moves && !continues?.diagram;

function inGame(game: Game, sought: Identity): Occurrence[] {
  const { title, start } = game;
  const found: Occurrence[] = [];
  if (hasOwnStart(game) && isSameBoard(startBoardOf(game), sought.board) && isSame(identityOf(game.initial), sought))
    found.push({ start, end: start, label: 'Start', title, next: nextOf(game) });
  forEachBoard(game, (board, node) => {
    if (rulesOutSought(sought, node)) return false;
    const hasBoard = mayHaveLedTo(sought.board, board, node) && isSameBoard(board, sought.board);
    if (hasBoard && isSame(identityOf(positionAfter(game, node)), sought))
      found.push({ start: node.start, end: node.end, label: labelOf(node), title, next: nextOf(node) });
    return true;
  });
  return found;
}

function atRecord(record: FenRecord, games: readonly Game[], sought: Identity): Occurrence | undefined {
  const identity = isSameBoard(record.fen.placement.board, sought.board) ? identityOfRecord(record) : undefined;
  if (!identity || !isSame(identity, sought)) return undefined;
  const game = games.find(({ startRecord }) => startRecord === record);
  return {
    ...spanOfRecord(record),
    label: 'FEN',
    title: game?.title || givenNameOf(record),
    next: game && nextOf(game),
  };
}

/** Returns the places in a block where the sought position occurs, in the order of the text. */
export function occurrencesIn({ records, games }: Analysis, sought: Identity): Occurrence[] {
  const found = games.flatMap((game) => inGame(game, sought));
  for (const record of records) {
    const occurrence = atRecord(record, games, sought);
    if (occurrence) found.push(occurrence);
  }
  return found.sort((a, b) => a.start - b.start);
}

/** The hash has 30 bits, so that V8 stores it as a small integer and allocates no memory for it. */
export function hashOfBoard(board: Board): number {
  let hash = 0;
  for (let square = 0; square < 64; square += 4) {
    const men = board[square] | (board[square + 1] << 4) | (board[square + 2] << 8) | (board[square + 3] << 12);
    hash = Math.imul(hash ^ (hash >>> 15) ^ men, 0x2c1b3c6d);
  }
  return hash >>> 2;
}

/**
 * The hashes of a block's boards. A search for a position analyses the block again only if one of them matches. A
 * single hash is stored without an array, to save memory.
 */
export type BoardHashes = number | readonly number[];

const NO_HASHES: BoardHashes = [];

/** Each keystroke in a block pays for its hashes, so one with more positions than this gets none. */
const MOST_HASHED = 20_000;

export function hashesIn({ records, games }: Analysis): BoardHashes | undefined {
  if (games.reduce((count, { moves }) => count + moves.length, records.length) > MOST_HASHED) return undefined;
  const hashes = records.map(({ fen }) => hashOfBoard(fen.placement.board));
  for (const game of games) {
    if (hasOwnStart(game)) hashes.push(hashOfBoard(startBoardOf(game)));
    forEachBoard(game, (board) => {
      hashes.push(hashOfBoard(board));
      return true;
    });
  }
  return hashes.length > 1 ? hashes : (hashes[0] ?? NO_HASHES);
}

export const holdsHash = (hashes: BoardHashes, hash: number): boolean =>
  typeof hashes === 'number' ? hashes === hash : hashes.includes(hash);
