import type { Square } from 'chessops/types';
import type { Board } from '../chess/board';
import type { FenRecord } from '../fen/record';
import type { Edit, Span } from '../text/spans';

export const LEVELS = ['error', 'warning', 'information', 'hint'] as const;
export type Level = (typeof LEVELS)[number];

export const GROUPS = [
  'record',
  'placement',
  'side',
  'castling',
  'en-passant',
  'halfmove',
  'fullmove',
  'unreachable',
  'epd',
  'pgn',
  'file',
] as const;
export type Group = (typeof GROUPS)[number];

/** The rule reference and the settings schema are generated from these. */
export interface Rule {
  code: `${Group}/${string}`;
  level: Level;
  /** The rule is off until a setting gives its code a level. A level for its group does not turn it on. */
  isOffByDefault?: boolean;
  explanation: string;
  /** A whole file that breaks this rule and no other. A test checks that. Only rules about size or typing have none. */
  example?: string;
  /** The example's file extension; `fen` by default. */
  exampleFile?: 'fen' | 'epd' | 'pgn' | 'md';
  /** What the rule's own quick fix does, if it has one. */
  fix?: string;
  /** The repair search guesses what was meant, and offers repairs for this rule's problems. */
  isRepaired?: boolean;
}

export interface Fix {
  title: string;
  edits: Edit[];
  /** The slip can mean only one thing, and the fix stays within its FEN, move or result. Fix-all applies only these. */
  safe?: boolean;
  /** The fix deletes something that the user says, such as a claim, or decides what only the user can know, such as a language. */
  isNeverInBulk?: boolean;
  /** The board after the fix. */
  board?: Board;
}

export interface Related extends Span {
  /** A line of the document, for a place outside the block. It stands in for the span. */
  line?: number;
  message: string;
}

export interface Details {
  /** The squares that the hover and the panel mark. */
  squares?: Square[];
  /** The places that contradict this one, such as the side to move for an en passant square. */
  related?: Related[];
  /** The likeliest first. Computed on demand, since most are never shown; a small `most` may save work. */
  fixes?: (most?: number) => Fix[];
}

/** A record's rules count offsets from the record's start; an analysis counts them from its block's. */
export interface Problem extends Span, Details {
  rule: Rule;
  message: string;
  record?: FenRecord;
}

export const problem = (rule: Rule, span: Span, message: string, details: Details = {}): Problem => ({
  rule,
  start: span.start,
  end: span.end,
  message,
  squares: details.squares,
  related: details.related,
  fixes: details.fixes,
  record: undefined,
});

export const related = ({ start, end }: Span, message: string): Related => ({ start, end, message });

export const isGrave = (level: Level): boolean => level === 'error' || level === 'warning';

export const groupOf = ({ code }: Rule): Group => code.slice(0, code.indexOf('/')) as Group;
