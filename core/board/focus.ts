import type { Analysis } from '../document/analysis';
import { gameAt, recordAt, stopsOf } from '../document/stops';
import { moveBefore, type Game, type MoveNode } from '../pgn/game';
import { spanOfRecord, type FenRecord } from '../record';
import { lineAround } from '../text';

/** The position that the panel shows for a cursor: a written FEN, or the one after a move of a game. */
export type Focus = { start: number; move?: MoveNode } & (
  { record: FenRecord; game?: Game } | { record?: undefined; game: Game }
);

function onRecord(analysis: Analysis, record: FenRecord): Focus {
  const { start } = spanOfRecord(record);
  const game = gameAt(analysis, start);
  return game?.isReplayed ? { start, record, game, move: moveBefore(game, start) } : { start, record };
}

export const startOfGame = (game: Game): number => (game.startRecord ? spanOfRecord(game.startRecord) : game).start;

function inGame(game: Game, offset: number): Focus {
  const move = moveBefore(game, offset);
  return move ? { start: move.start, game, move } : { start: startOfGame(game), game, record: game.startRecord };
}

/** What is at `offset`, or else on its line, or else the last thing before it. */
export function focusAt(analysis: Analysis, text: string, offset: number): Focus | undefined {
  const record = recordAt(analysis, offset);
  if (record) return onRecord(analysis, record);
  const game = analysis.games.findLast(({ start, isReplayed }) => isReplayed && start <= offset);
  if (game && offset <= game.end) return inGame(game, offset);
  const line = lineAround(text, offset);
  const stops = stopsOf(analysis);
  const before = stops.findLast(({ start }) => start <= offset);
  const isBeforeOnLine = Math.max(before?.end ?? -1, game?.end ?? -1) >= line.start;
  const stop = isBeforeOnLine ? before : (stops.find(({ start }) => start > offset && start <= line.end) ?? before);
  if (game && (!stop || stop.start <= game.end)) return inGame(game, game.end);
  return stop && (stop.record ? onRecord(analysis, stop.record) : inGame(stop.game, stop.start));
}
