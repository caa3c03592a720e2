import { sideName } from '../chess/board';
import type { Analysis } from '../document/analyse/analysis';
import { givenNameOf, spanOfRecord, type FenRecord } from '../fen/record';
import { writeFen } from '../fen/write';
import { isListBesideFen } from '../pgn/game';
import type { Span } from '../text/spans';

export interface OutlineEntry extends Span {
  kind: 'game' | 'position';
  name: string;
  detail: string;
  children: OutlineEntry[];
}

const LONGEST_NAME = 100;

/** The name that the text gives the position, or else whose move it is. */
function nameOf(record: FenRecord): string {
  const { fen } = record;
  const given = givenNameOf(record).slice(0, LONGEST_NAME);
  const move = fen.fullmove?.valid && Number(fen.fullmove.text) > 1 ? `, move ${fen.fullmove.text}` : '';
  return given || (fen.turn ? `${sideName(fen.turn)} to move${move}` : 'Position');
}

/** A block's games with the positions in them, and the positions outside games. */
export function outlineOf({ records, games }: Analysis): OutlineEntry[] {
  const entries = games
    .filter((game) => !isListBesideFen(game) && !game.isInProse)
    .map(({ start, end, title }): OutlineEntry => ({
      start,
      end,
      kind: 'game',
      name: title.trim() || 'Game',
      detail: '',
      children: [],
    }));
  const loose: OutlineEntry[] = [];
  for (const record of records.filter(({ fen }) => fen.text.slice(0, fen.end).includes('/'))) {
    const span = spanOfRecord(record);
    const game = entries.find(({ start, end }) => start <= span.start && span.end <= end);
    const detail = writeFen(record.fen, false).slice(0, LONGEST_NAME);
    (game?.children ?? loose).push({ ...span, kind: 'position', name: nameOf(record), detail, children: [] });
  }
  return [...entries, ...loose].sort((a, b) => a.start - b.start);
}
