import { toBlockSpan } from '../fen/located';
import { ranksOf } from '../fen/ranks';
import type { FenRecord } from '../fen/record';
import { FIELD_NAMES, type FieldName } from '../fen/types';

/**
 * The names are short because VS Code by default shows only 43 characters of hints on a line, and the labels of the
 * eight ranks take 16 of them.
 */
const SHORT_NAMES: Record<FieldName, string> = {
  side: 'side',
  castling: 'castle',
  enPassant: 'ep',
  halfmove: 'clock',
  fullmove: 'move',
};

/** An inlay hint, at an offset of the block. */
export interface Label {
  offset: number;
  text: string;
}

export function labelsOf({ fen, located, variant }: FenRecord, wanted: { ranks: boolean; fields: boolean }): Label[] {
  const label = (start: number, name: string): Label => ({
    offset: toBlockSpan(located, { start, end: start }).start,
    text: `${name}:`,
  });
  const { ranks } = ranksOf(fen);
  if (!variant || ranks.length < 2) return [];
  const numbers = wanted.ranks ? ranks.slice(0, 8).map(({ start }, index) => label(start, `${8 - index}`)) : [];
  const names = FIELD_NAMES.flatMap((name) =>
    wanted.fields && fen[name] ? label(fen[name].start, SHORT_NAMES[name]) : [],
  );
  return [...numbers, ...names];
}
