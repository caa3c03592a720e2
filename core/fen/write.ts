import type { Square } from 'chessops/types';
import { letterOf, type Board } from '../chess/board';
import { insert, minimalEdits, type Edit } from '../text/spans';
import { counterOf } from './operations';
import { endOfPlacement } from './placement';
import { ranksOf } from './ranks';
import { FIELD_NAMES, type Fen, type FieldName } from './types';

/** One rank from its eight squares, `.` being an empty one. */
export const writeRank = (squares: string): string => squares.replace(/\.+/g, (empty) => String(empty.length));

export function writePlacement(board: Board, promoted: readonly Square[] = []): string {
  const ranks = Array.from({ length: 8 }, (_, index) => {
    const first = (7 - index) * 8;
    const letters = Array.from(board.subarray(first, first + 8), (man, file) =>
      man && promoted.includes(first + file) ? `${letterOf(man)}~` : letterOf(man),
    );
    return writeRank(letters.join(''));
  });
  return ranks.join('/');
}

export type FieldValues = Partial<Record<FieldName | 'placement' | 'pocket' | 'checks', string>>;

export const PLACEHOLDERS: Record<FieldName, string> = {
  side: 'w',
  castling: '-',
  enPassant: '-',
  halfmove: '0',
  fullmove: '1',
};

/**
 * The edits that give fields new values and touch nothing else. A field that is not written is appended,
 * with placeholders for those before it.
 */
export function editFields(fen: Fen, values: FieldValues): Edit[] {
  const edits = values.placement === undefined ? [] : editPlacement(fen, values.placement);
  const { pocket } = fen.placement;
  if (values.pocket !== undefined) {
    const text = pocket?.text.startsWith('/') ? `/${values.pocket}` : `[${values.pocket}]`;
    edits.push(...minimalEdits(pocket?.text ?? '', text, fen.placement.end));
  }
  if (fen.checks && values.checks) edits.push(...minimalEdits(fen.checks.text, values.checks, fen.checks.start));
  const last = FIELD_NAMES.findLastIndex((name) => values[name] !== undefined);
  let appended = '';
  for (const name of FIELD_NAMES.slice(0, last + 1)) {
    const field = fen[name];
    if (field) edits.push(...minimalEdits(field.text, values[name] ?? field.text, field.start));
    else appended += fen.separator + (values[name] ?? PLACEHOLDERS[name]);
  }
  // "+0+0" stands after the counters, "3+3" before them.
  const end = fen.checks?.text.startsWith('+') ? (fen.halfmove ?? fen.enPassant ?? fen).end : fen.end;
  return appended ? [...edits, insert(end, appended)] : edits;
}

/** Edits the placement rank by rank, so that a line wrap or an encoded slash between two ranks is kept. */
function editPlacement(fen: Fen, placement: string): Edit[] {
  const { ranks } = ranksOf(fen);
  if (ranks.length !== 8) return minimalEdits(fen.text.slice(0, fen.placement.end), placement);
  const wanted = placement.split('/');
  return ranks.flatMap(({ start, end }, index) => minimalEdits(fen.text.slice(start, end), wanted[index], start));
}

/** The record on one line with plain spaces, as other programs take it. `complete` fills in what is not written. */
export function writeFen(fen: Fen, complete: boolean): string {
  const placement = fen.text.slice(0, endOfPlacement(fen.placement)).replace(/[\s>]/g, '');
  const unwritten = (name: FieldName): string =>
    (name === 'halfmove' || name === 'fullmove' ? counterOf(fen, name)?.text : undefined) ?? PLACEHOLDERS[name];
  const fields = FIELD_NAMES.map((name) => fen[name]?.text ?? (complete ? unwritten(name) : ''));
  if (fen.checks) fields.splice(fen.checks.text.startsWith('+') ? 5 : 3, 0, fen.checks.text);
  return [placement, ...fields, fen.latePocket?.text].filter(Boolean).join(' ');
}
