import { EMPTY_PLACEMENT, KING, START_PLACEMENT, kindOf } from '../chess/board';
import { hasFileLetter, holds, isChess960Array, mixesNotations, readRights, type Right } from '../chess/castling';
import { STANDARD, variantNamed, variantPlayedBy, type Variant } from '../chess/variants';
import { applyEdits, type Edit, type Span } from '../text/spans';
import { toBlockSpan, type Located } from './located';
import { hasOperations, readOperations } from './operations';
import { parseFen } from './parse';
import { endOfPlacement } from './placement';
import { LONGEST_FEN, isWhole, type Fen, type ParseHints } from './types';

/** What the beginning of a Markdown file shows about the language in which its moves are written. */
export interface FileLanguage {
  /** True if the beginning of the file has a FEN, or two moves in a row. */
  showsChess: boolean;
  /** The codes of the languages that the moves' piece letters suggest; undefined if no move has a piece letter. */
  likely: readonly string[] | undefined;
  /** The value of `lang` in the file's front matter. */
  lang: string | undefined;
}

/** What a record or a game inherits from its file and the settings. */
export interface Context {
  /** The variant that a `fen-variant` comment or the settings name. */
  variant?: string;
  /** The language of moves that a `fen-notation` comment or the settings name. */
  notation?: string;
  fileLanguage?: FileLanguage;
  /** The file or fence holds unmistakable Chess960, so no record's home squares are known. */
  mayBeChess960?: boolean;
}

/** A FEN, parsed once for every feature. */
export interface FenRecord {
  located: Located;
  fen: Fen;
  /** The variant whose rules apply, or undefined if the one that is named is not one that we model. */
  variant: Variant | undefined;
  /** Chess960 is named as the variant, or the castling rights or the start array show it. */
  chess960: boolean;
  context: Context;
}

const VARIANT_BY_START = new Map([
  [`${START_PLACEMENT.slice(0, 20)}1PP2PP1${'/PPPPPPPP'.repeat(4)}`, variantPlayedBy('horde')],
  ['8/8/8/8/8/8/krbnNBRK/qrbnNBRQ', variantPlayedBy('racingkings')],
]);
export const VARIANT_STARTS = [...VARIANT_BY_START.keys()];
const START_LENGTHS = VARIANT_STARTS.map((placement) => placement.length);

function variantBySyntax({ placement, checks, latePocket, text }: Fen): Variant | undefined {
  if (placement.pocket || latePocket || placement.promoted) return variantPlayedBy('crazyhouse');
  if (checks) return variantPlayedBy('3check');
  return START_LENGTHS.includes(placement.end) ? VARIANT_BY_START.get(text.slice(0, placement.end)) : undefined;
}

const namesRookFiles = ({ placement, castling }: Fen): boolean =>
  castling?.valid === true && hasFileLetter(castling.text) && !mixesNotations(placement.board, castling.text);

function castlesOnlyInChess960({ placement, castling }: Fen): boolean {
  const allHold = (chess960: boolean): boolean =>
    readRights(placement.board, castling?.text ?? '-', chess960).every(holds);
  return castling?.valid === true && !allHold(false) && allHold(true);
}

function parseWithinLimit(text: string, reading: ParseHints): Fen | undefined {
  if (text.length <= LONGEST_FEN) return parseFen(text, reading);
  // Operations, moves and comments may run on for as long as they like.
  const fen = parseFen(text.slice(0, LONGEST_FEN + 1), reading);
  return fen.tail < LONGEST_FEN ? { ...fen, text } : undefined;
}

/** Parses a candidate FEN and works out its variant. The result is undefined if the text is too long to parse. */
export function readRecord(located: Located, context: Context): FenRecord | undefined {
  const name = located.variant ?? context.variant;
  const named = name === undefined ? STANDARD : variantNamed(name);
  const hasPockets = named?.rules === 'crazyhouse';
  const fen = parseWithinLimit(located.text, hasPockets ? { ...located, hasPockets } : located);
  if (!fen) return undefined;
  const variant = located.variant !== undefined || !named ? named : (variantBySyntax(fen) ?? named);
  const chess960 =
    named?.chess960 === true ||
    namesRookFiles(fen) ||
    (isWhole(fen.placement) && isChess960Array(fen.placement.board)) ||
    (context.mayBeChess960 === true && castlesOnlyInChess960(fen));
  return { located, fen, variant, chess960, context };
}

/** The record that edits of its text would leave. */
export function recordAfter({ located, fen, context }: FenRecord, edits: readonly Edit[]): FenRecord | undefined {
  const text = applyEdits(fen.text, edits);
  return readRecord({ ...located, text, placementEnd: undefined }, context);
}

/** What the castling field claims; nothing if it cannot be read. */
export const writtenRights = ({ fen, chess960 }: FenRecord): Right[] =>
  readRights(fen.placement.board, fen.castling?.valid ? fen.castling.text : '-', chess960);

/** The span from the start of the placement to the end of the last field, in block offsets. */
export const spanOfRecord = ({ located, fen }: FenRecord): Span => toBlockSpan(located, { start: 0, end: fen.end });

const isKingless = ({ placement }: Fen): boolean =>
  isWhole(placement) && placement.board.every((man) => kindOf(man) !== KING);

/**
 * Whether only grammar is checked. That is so under `strict: false`, for a bare or empty board where fields are
 * optional, and for a board without kings in running text, where it shows a pawn structure.
 */
export function isDiagram({ located, fen, variant }: FenRecord): boolean {
  if (located.grammarOnly) return true;
  if (located.policy.fields !== 'any') return false;
  if (!located.policy.isDeclared && variant?.rules === 'chess' && isKingless(fen)) return true;
  return fen.end === endOfPlacement(fen.placement) || fen.text.startsWith(`${EMPTY_PLACEMENT} `);
}

/** Matches a file letter among the rights, or a start array. Most lines fail this test and need not be parsed. */
const MAY_BE_CHESS960 = /\s[wb]\s+[kq]{0,3}[a-h]|\/8\/8\/8\/8\/P{8}\//i;

export function isUnmistakable960(located: Located): boolean {
  const record = MAY_BE_CHESS960.test(located.text) ? readRecord(located, {}) : undefined;
  return record !== undefined && record.chess960 && writtenRights(record).every(holds);
}

/**
 * The name that the text gives a position: its EPD `id` or else `c0`, or the comment after a FEN that has no
 * operations. The name is empty if there is none of these.
 */
export function givenNameOf({ fen }: FenRecord): string {
  const operations = readOperations(fen);
  const [naming] = ['id', 'c0'].flatMap((name) => operations.filter(({ opcode }) => opcode.text === name));
  const written = naming?.operands.map(({ text }) => text).join(' ');
  const comment = hasOperations(fen) ? '' : fen.text.slice(fen.tail).replace(/^[#%/]+/, '');
  return (written?.replace(/^"|"$/g, '') ?? comment).trim();
}
