import type { Color, Square } from 'chessops/types';
import type { Board, Man } from '../chess/board';
import type { Span, Token } from '../text/spans';
import type { Policy } from './policy';

export const LONGEST_FEN = 1000;

/** The fields after the placement, in their order. */
export const FIELD_NAMES = ['side', 'castling', 'enPassant', 'halfmove', 'fullmove'] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

export const FIELD_TITLES: Record<FieldName, string> = {
  side: 'side to move',
  castling: 'castling',
  enPassant: 'en passant',
  halfmove: 'halfmove clock',
  fullmove: 'fullmove number',
};

export interface Field extends Token {
  valid: boolean;
}

/** One character of a rank. */
export interface Cell extends Token {
  kind: 'man' | 'empty' | 'unknown' | 'stray';
  file: number;
  width: number;
  man: Man;
  /** The FEN character that a figurine or look-alike stands for. */
  meant?: string;
}

export interface Rank extends Span {
  cells: Cell[];
  width: number;
}

/** Something other than one plain slash where ranks meet. `wanted` is the text that belongs there instead. */
export interface BadSlash extends Token {
  wanted: '/' | '';
}

/** The placement character by character, however damaged. */
export interface Ranks {
  /** The ranks in the order in which they are written, rank 8 first. */
  ranks: Rank[];
  badSlashes: BadSlash[];
}

export interface Placement extends Span {
  board: Board;
  /** True if the text is eight flawless ranks, so that it was read on the fast path. */
  clean: boolean;
  /** One bit for each rank whose eight squares are known; rank 1 is the lowest. */
  knownRanks: number;
  /** Crazyhouse: the men in hand, with their brackets or slash. */
  pocket?: Token;
  /** Crazyhouse: men marked with `~`. */
  promoted?: Square[];
  /** Unset until first use if the placement was read on the fast path. Read it through `ranksOf`. */
  ranks?: Ranks;
}

export const isWhole = (placement: Placement): boolean => placement.knownRanks === 0xff;

/** A slip in how the fields are laid out, rather than within one of them. */
export type Slip =
  | { kind: 'missing'; names: FieldName[]; gap: Span }
  | { kind: 'extra'; token: Token; previous: Token }
  /** A space is missing at offset `at` of the token. `stray` is how many other characters stand in its place. */
  | { kind: 'glued'; token: Token; at: number; stray: number }
  | { kind: 'shuffled'; tokens: Token[]; ordered: Token[] }
  | { kind: 'separator'; gaps: Token[] }
  | { kind: 'spacing'; gap: Token };

export interface Fen extends Record<FieldName, Field | undefined> {
  /** The text read. Spans count from its start, and it may go on after the last field. */
  text: string;
  /** The end of the last field. */
  end: number;
  placement: Placement;
  /** Three-check: `3+3` or `+0+0`. */
  checks: Token | undefined;
  /** Crazyhouse: the men in hand as a seventh field, where Chess.com writes them. */
  latePocket: Token | undefined;
  turn: Color | undefined;
  slips: Slip[];
  /** What stands between the fields: a space, or a bar as tutorials write it ("w | KQkq | -"). */
  separator: string;
  /** Where operations, moves or a comment begin. */
  tail: number;
}

export const hasLayoutProblem = ({ slips, latePocket }: Fen): boolean =>
  latePocket !== undefined || slips.some(({ kind }) => kind !== 'spacing');

/** What the parser is told besides the text. */
export interface ParseHints {
  policy: Policy;
  /** Where the placement ends, if the code that found the FEN already knows that. */
  placementEnd?: number;
  /** Quotes, backticks or a link set the text off, so that its last word belongs to it. */
  enclosed?: boolean;
  /** A `|` stands before the FEN on its line, so the FEN may be in a table's row. */
  followsBar?: boolean;
  /** The variant is known to be Crazyhouse, so a ninth rank is a pocket whatever it looks like. */
  hasPockets?: boolean;
}
