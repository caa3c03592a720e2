import { makeUci } from 'chessops/util';
import type { Board } from '../../chess/board';
import type { Identity } from '../../chess/identity';
import { readOperations } from '../../fen/operations';
import { identityOfRecord } from '../../fen/position';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import type { Fen } from '../../fen/types';
import type { Game } from '../../pgn/game';
import type { Problem } from '../../rules/rule';
import { duplicatePosition } from '../../rules/whole-file';
import { BlockLines } from '../../text/line-index';
import { lineAround, splitLines } from '../../text/lines';
import { matchAt, type Span } from '../../text/spans';
import { isSound, type Analysis } from '../analyse/analysis';
import { gameAt } from '../analyse/stops';
import { BUCKET_BITS, SeenPositions, type Sighting } from './seen-positions';

/** FNV-1a with a final mix. Other seeds and odd multipliers give hashes that are independent enough. */
function hashOf(board: Board, rest: string, multiplier: number): number {
  let hash = multiplier;
  const take = (byte: number): void => {
    hash = Math.imul(hash ^ byte, multiplier);
    hash ^= hash >>> 15;
  };
  for (let square = 0; square < board.length; square++) take(board[square]);
  for (let at = 0; at < rest.length; at++) take(rest.charCodeAt(at));
  take(0);
  return hash >>> 0;
}

const MULTIPLIERS = [0x85ebca6b, 0xc2b2ae35, 0x9e3779b1];
const NO_BOARD = new Uint8Array(0);

/** True if the FEN is followed by more than a best move, an id and counters, such as a score, a result or a comment. */
function saysMore(fen: Fen): boolean {
  const operations = readOperations(fen);
  const last = operations.at(-1);
  const rest = fen.text.slice(last ? (last.operands.at(-1) ?? last.opcode).end : fen.end);
  return /[^\s;]/.test(rest) || operations.some(({ opcode }) => !/^(?:bm|id|hmvc|fmvn)$/.test(opcode.text));
}

/** The record's line with its line end, if removing that loses nothing of the user's. */
function removableLine({ fen, located }: FenRecord, text: string): Span | undefined {
  if (!located.policy.commentMark || saysMore(fen)) return undefined;
  const { start, end } = lineAround(text, located.offset);
  const around = text.slice(start, located.offset) + text.slice(located.offset + fen.text.length, end);
  // If `start > 0`, an ignore comment stands above. Without this line, it would silence the next one.
  if (start > 0 || /[\p{L}\p{N}]/u.test(around.replace(/^\s*position\s+fen/, ''))) return undefined;
  return { start, end: end + (matchAt(/\r\n?|\n/y, text, end)?.[0].length ?? 0) };
}

/** True for `position fen … moves …`. Such a FEN is only where the moves begin, so it is no duplicate of another. */
const isFollowedByMoves = ({ fen }: FenRecord): boolean =>
  readOperations(fen).some(({ opcode }) => opcode.text === 'moves');

function sightingOf(
  record: FenRecord,
  identity: Identity,
  game: Game | undefined,
  text: string,
  line: number,
): Sighting {
  const { board, rules, details } = identity;
  // A line that leaves a field out is no copy of one that has it, so the details must be equal here.
  const rest = `${rules} ${details.join(' ')}`;
  const best = game?.bestMoves
    .map(({ move }) => (move ? makeUci(move) : ''))
    .sort()
    .join(' ');
  const { start, end } = spanOfRecord(record);
  return {
    start,
    end,
    line,
    ownLine: removableLine(record, text),
    isSilenced: false,
    bucket: hashOf(board, rest, MULTIPLIERS[0]) >>> (32 - BUCKET_BITS),
    high: hashOf(board, rest, MULTIPLIERS[1]),
    low: hashOf(board, rest, MULTIPLIERS[2]) >>> 16,
    bestMoves: best ? 1 + (hashOf(NO_BOARD, best, MULTIPLIERS[0]) % 0xffff) : 0,
  };
}

/**
 * Returns the sound positions of a block, among which duplicates are sought. FENs within a game, as in its comments,
 * are left out, because they are expected to recur.
 */
export function sightingsIn(analysis: Analysis, text: string): Sighting[] {
  const lines = analysis.records.length > 0 ? new BlockLines(splitLines(text), 0) : undefined;
  return analysis.records.flatMap((record) => {
    const { offset } = record.located;
    const game = gameAt(analysis, offset);
    const standsStill = !game || (game.startRecord === record && !isFollowedByMoves(record));
    const identity = isSound(analysis, record) && standsStill ? identityOfRecord(record) : undefined;
    return lines && identity ? sightingOf(record, identity, game, text, lines.toPosition(offset).line) : [];
  });
}

const NO_PROBLEMS: readonly Problem[] = [];

/** Finds the positions that repeat an earlier one. It must be given a document's blocks in order, from the top. */
export class Duplicates {
  private seen: SeenPositions | undefined;

  /** The problems of the block that begins at `firstLine`. */
  next(sightings: readonly Sighting[] | undefined, firstLine: number): readonly Problem[] {
    if (!sightings?.length) return NO_PROBLEMS;
    const seen = (this.seen ??= new SeenPositions());
    const problems: Problem[] = [];
    for (const sighting of sightings) {
      const first = seen.findOrAdd(sighting, firstLine + sighting.line);
      if (!first || sighting.isSilenced) continue;
      const hasOtherBestMove =
        first.bestMoves !== 0 && sighting.bestMoves !== 0 && first.bestMoves !== sighting.bestMoves;
      // No fix offers to remove the line if it has a best move that the first line lacks.
      const ownLine = sighting.bestMoves === 0 || sighting.bestMoves === first.bestMoves ? sighting.ownLine : undefined;
      problems.push(duplicatePosition(sighting, first.line, hasOtherBestMove, ownLine));
    }
    return problems;
  }
}
