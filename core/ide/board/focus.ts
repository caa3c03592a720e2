import type { Analysis } from '../../document/analyse/analysis';
import { diagramOf, gameAt, recordAt, stopsOf, type InFence } from '../../document/analyse/stops';
import { holdsMoves, type KeyEntry } from '../../fen/fence-body';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import { breakBefore, isListBesideFen, moveAt, moveBefore, type Game, type MoveNode } from '../../pgn/game';
import { lineAround } from '../../text/lines';
import { touches } from '../../text/spans';
import { quote } from '../../text/wording';

/**
 * The position that the panel shows for a cursor: a written FEN, or the one after a move of a game.
 * On a `failedMove`, it is the one in which that move was tried.
 */
export type Focus = { start: number; move?: MoveNode; failedMove?: string; inFence?: InFence } & (
  { record: FenRecord; game?: Game } | { record?: undefined; game: Game }
);

function onRecord(analysis: Analysis, record: FenRecord): Focus {
  const { start } = spanOfRecord(record);
  const game = gameAt(analysis, start);
  if (!game?.isReplayed) return { start, record };
  const isStart = isListBesideFen(game) || record === game.startRecord;
  return { start, record, game, move: isStart ? undefined : moveBefore(game, start) };
}

export const startOfGame = (game: Game): number => (game.startRecord ? spanOfRecord(game.startRecord) : game).start;

/** Takes the place of a `Focus` when the cursor is on moves whose position is not known, and says why. */
export interface Unknown {
  reason: string;
}

function inGame(game: Game, offset: number): Focus | Unknown {
  if (!game.isReplayed) return { reason: `These moves are not replayed: ${game.whyNotReplayed}.` };
  const stop = breakBefore(game, offset);
  if (stop && stop.failedMove === undefined)
    return { reason: 'Moves are left out before this one, so its position is not known.' };
  if (stop && !(touches(stop, offset) && stop.start < stop.end)) {
    return { reason: `${quote(stop.failedMove ?? '')} cannot be played, so the positions after it are not known.` };
  }
  const move = moveBefore(game, offset);
  const place = move ? { start: move.start, move } : { start: startOfGame(game), record: game.startRecord };
  return { ...place, game, failedMove: stop?.failedMove };
}

/**
 * The focus for a cursor on a move that is listed beside a FEN, as in `bm Nf3`. The result is undefined if the cursor
 * is on no such move, and the caller then shows the FEN itself.
 */
function inList(game: Game, offset: number): Focus | undefined {
  const move = moveAt(game, offset);
  if (move) return { start: move.start, game, move };
  const failed = game.breaks.find((stop) => touches(stop, offset));
  const before = failed?.after;
  return before && { start: before.start, game, move: before, failedMove: failed.failedMove };
}

/** The record that the fence key on the cursor's line belongs to. It may stand below the key. */
function recordOfKeyAt({ fences }: Analysis, text: string, offset: number): FenRecord | undefined {
  const fence = fences.find(({ body }) => touches(body, offset));
  const line = fence && lineAround(text, offset);
  const isOnLine = (entry: KeyEntry): boolean =>
    line !== undefined && !holdsMoves(entry) && touches(line, entry.key.start);
  return fence?.diagrams.find(({ own }) => own.some(isOnLine))?.record;
}

function recordOrMoveAt(analysis: Analysis, text: string, offset: number): Focus | Unknown | undefined {
  const gameHere = gameAt(analysis, offset);
  const list = gameHere && isListBesideFen(gameHere) ? gameHere : undefined;
  const listed = list && inList(list, offset);
  if (listed) return listed;
  const record = recordAt(analysis, offset) ?? list?.startRecord ?? recordOfKeyAt(analysis, text, offset);
  if (record) return onRecord(analysis, record);
  const game =
    (list ? undefined : gameHere) ??
    analysis.games.findLast((other) => other.start <= offset && !isListBesideFen(other));
  // Among the tags, show the FEN tag's position even if the moves cannot be played from it.
  const isAmongTags = game !== undefined && offset <= (game.tags.at(-1)?.end ?? -1);
  if (game?.startRecord && isAmongTags) return onRecord(analysis, game.startRecord);
  if (game && offset <= game.end) return inGame(game, offset);
  const line = lineAround(text, offset);
  const stops = stopsOf(analysis);
  const before = stops.findLast(({ start }) => start <= offset);
  const isBeforeOnLine = Math.max(before?.end ?? -1, game?.end ?? -1) >= line.start;
  const stop = isBeforeOnLine ? before : (stops.find(({ start }) => start > offset && start <= line.end) ?? before);
  if (game && (!stop || stop.start <= game.end)) return inGame(game, game.end + 1);
  return stop && (stop.record ? onRecord(analysis, stop.record) : inGame(stop.game, stop.start));
}

/** What is at `offset`, or else on its line, or else the last thing before it. */
export function focusAt(analysis: Analysis, text: string, offset: number): Focus | Unknown | undefined {
  const focus = recordOrMoveAt(analysis, text, offset);
  return focus && 'start' in focus ? { ...focus, inFence: diagramOf(analysis, focus.record, focus.game) } : focus;
}
