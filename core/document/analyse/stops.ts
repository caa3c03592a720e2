import { toBlockSpan } from '../../fen/located';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import type { Game } from '../../pgn/game';
import { touches, wholeOf, type Span } from '../../text/spans';
import type { Analysis, ChessFence, Diagram } from './analysis';

/** A position that the panel can step to: a FEN, or the start of a game that has no FEN tag. */
export type Stop = Span & ({ record: FenRecord; game?: undefined } | { record?: undefined; game: Game });

export function stopsOf({ records, games }: Analysis): Stop[] {
  const written = records.map((record): Stop => ({ ...spanOfRecord(record), record }));
  const implied = games.filter((game) => game.isReplayed && !game.startRecord);
  return [...written, ...implied.map((game): Stop => ({ start: game.start, end: game.start, game }))].sort(
    (a, b) => a.start - b.start,
  );
}

export const stopCountOf = (analysis: Analysis): number =>
  analysis.games.length > 0 ? stopsOf(analysis).length : analysis.records.length;

/** The record at an offset. On a line of its own, its operations and its comment count too. */
export function recordAt({ records }: Analysis, offset: number): FenRecord | undefined {
  return records.findLast((record) => {
    const { located } = record;
    return touches(
      located.policy.isDeclared ? toBlockSpan(located, wholeOf(located.text)) : spanOfRecord(record),
      offset,
    );
  });
}

export const gameAt = ({ games }: Analysis, offset: number): Game | undefined =>
  games.findLast((game) => touches(game, offset));

export interface InFence {
  fence: ChessFence;
  diagram: Diagram;
}

/** The fence's board that shows a FEN or a game. */
export function diagramOf(
  { fences }: Analysis,
  record: FenRecord | undefined,
  game: Game | undefined,
): InFence | undefined {
  const offset = record?.located.offset ?? game?.start ?? -1;
  const fence = fences.find(({ body }) => touches(body, offset));
  const diagram = fence?.diagrams.find(
    (own) => (record && own.record === record) || (game && own.games.includes(game)),
  );
  return fence && diagram && { fence, diagram };
}
