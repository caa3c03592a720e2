import { makeSquare } from 'chessops/util';
import { EMPTY_PLACEMENT, START_PLACEMENT, sideName } from '../chess/board';
import { possibleEnPassantSquares } from '../chess/en-passant';
import { VARIANTS } from '../chess/variants';
import type { Picture } from '../draw/picture';
import { inferredCastling, possibleTurns } from '../fen/complete';
import { FENCE_KEYS } from '../fen/fence-body';
import { isValid } from '../fen/fields';
import { readRanks } from '../fen/ranks';
import type { FenRecord } from '../fen/record';
import { FIELD_NAMES, isWhole, type FieldName } from '../fen/types';
import { NOTATIONS } from '../pgn/languages';
import { KEY_CHOICES } from '../rules/record/fence-keys';
import { lineAround } from '../text/lines';
import { matchAt, type Edit, type Span } from '../text/spans';
import { counted } from '../text/wording';

/** One item of a completion list. The likeliest comes first in the list, and offsets count from the block's start. */
export interface Suggestion extends Edit {
  label: string;
  detail: string;
  /** What an editor matches the typed text against, if not the label. */
  filterText?: string;
  /** The board after a move. */
  picture?: Picture;
}

type FieldSuggestion = [text: string, detail: string];

const suggesting = ({ start, end }: Span, choices: FieldSuggestion[]): Suggestion[] =>
  choices.map(([text, detail]) => ({ start, end, text, label: text, detail }));

export function suggestBoards(span: Span, isEpd: boolean): Suggestion[] {
  const counters = isEpd ? '' : ' 0 1';
  const boards = [
    ['start position', `${START_PLACEMENT} w KQkq -${counters}`],
    ['empty board', `${EMPTY_PLACEMENT} w - -${counters}`],
  ];
  return boards.map(([label, text]) => ({ start: span.start, end: span.end, text, label, detail: text }));
}

function finishingDigit(typed: string, offset: number): Suggestion[] {
  const { ranks } = readRanks(typed, { start: 0, end: typed.length });
  const { cells, width } = ranks[ranks.length - 1];
  if (ranks.length > 8 || width >= 8 || cells.some(({ kind }) => kind === 'unknown')) return [];
  // Two digits may not stand side by side, so "pp3" is finished as "pp6", not "pp33".
  const grown = cells.at(-1)?.kind === 'empty' ? cells[cells.length - 1].width : 0;
  const count = 8 - width + grown;
  const detail = `${counted(count, 'empty square')} to finish rank ${9 - ranks.length}`;
  const [digit] = suggesting({ start: offset - Number(grown > 0), end: offset }, [[`${count}`, detail]]);
  return [grown > 0 ? { ...digit, filterText: `${grown}` } : digit];
}

function castlingChoices(record: FenRecord): FieldSuggestion[] {
  const all = isWhole(record.fen.placement) ? inferredCastling(record) : 'KQkq';
  const subsets = [...all.replace('-', '')].reduce(
    (sofar, letter) => sofar.flatMap((head) => [head + letter, head]),
    [''],
  );
  function detailOf(rights: string): string {
    if (rights === '') return 'No castling rights';
    return rights === all ? 'Every right that is possible' : 'Castling rights';
  }
  return subsets.sort((a, b) => b.length - a.length).map((rights) => [rights || '-', detailOf(rights)]);
}

function choicesFor(record: FenRecord, name: FieldName): FieldSuggestion[] {
  const { fen, variant } = record;
  if (name === 'side') return possibleTurns(record).map((color) => [color[0], `${sideName(color)} to move`]);
  if (name === 'castling') return castlingChoices(record);
  if (name !== 'enPassant') return [name === 'halfmove' ? ['0', 'Halfmove clock'] : ['1', 'Fullmove number']];
  const isKnown = fen.turn && variant && isWhole(fen.placement);
  const squares = isKnown ? possibleEnPassantSquares(fen.placement.board, fen.turn ?? 'white', variant.rules) : [];
  return [
    ['-', 'No en passant square'],
    ...squares.map((square): FieldSuggestion => [makeSquare(square), 'A pawn has just skipped this square']),
  ];
}

/** Suggests how to go on with a FEN, for a cursor that is inside it or in the space after its last field. */
export function suggestInRecord(record: FenRecord, text: string, offset: number): Suggestion[] {
  const { located, variant } = record;
  const typed = text.slice(located.offset, offset);
  if (!variant || located.offsets || /[\r\n|]/.test(typed)) return [];
  const words = typed.split(/[ \t]+/);
  const rest = matchAt(/[\w-]*/y, text, offset)?.[0] ?? '';
  const isEpd = located.policy.fields === 'four';
  if (words.length === 1) {
    const isFirstWord = !typed.includes('/') && located.text === typed;
    const boards = isFirstWord ? suggestBoards({ start: located.offset, end: offset }, isEpd) : [];
    return [...(rest === '' && typed !== '' ? finishingDigit(typed, offset) : []), ...boards];
  }
  const name = FIELD_NAMES.at(words.length - 2);
  const isAfterFields = words.slice(1, -1).every((word, slot) => slot < 5 && isValid(FIELD_NAMES[slot], word));
  if (!name || !isAfterFields || !words[0].includes('/') || (isEpd && words.length > 4)) return [];
  const typedWord = { start: offset - words[words.length - 1].length, end: offset + rest.length };
  return suggesting(typedWord, choicesFor(record, name));
}

function valuesOfKey(key: string): FieldSuggestion[] {
  if (key === 'variant') return VARIANTS.map(({ id, title }) => [id, title]);
  if (key === 'notation') return NOTATIONS.map(({ code, name }) => [code, name]);
  const values = Object.hasOwn(KEY_CHOICES, key) ? (KEY_CHOICES[key] ?? []) : [];
  return values.map((choice) => [choice, key]);
}

/** Suggests the keys of a `fen` fence and their values. In `text`, Markdown's `>` marks are blanked out. */
export function suggestInFence(text: string, offset: number): Suggestion[] {
  const typed = text.slice(lineAround(text, offset).start, offset);
  const [, key, value] = /^\s*(?:(\w+):\s*)?([\w-]*)$/.exec(typed) ?? [];
  if (value === undefined) return [];
  const span = { start: offset - value.length, end: offset };
  if (key === undefined) {
    const keys = Object.entries(FENCE_KEYS).map(([name, detail]) => ({
      ...span,
      text: `${name}: `,
      label: `${name}:`,
      detail,
    }));
    return [...keys, ...(value === '' ? suggestBoards(span, false) : [])];
  }
  if (key === 'fen') return value === '' ? suggestBoards(span, false) : [];
  return suggesting(span, valuesOfKey(key));
}
