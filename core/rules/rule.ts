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

/** Describes one kind of problem. The rule reference and the settings schema are generated from the rules. */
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
  /** True if the repair search, which guesses what a faulty FEN was meant to be, offers fixes for this rule. */
  hasRepairs?: boolean;
}

export interface Fix {
  title: string;
  edits: Edit[];
  /**
   * True if the slip can mean only one thing, and the fix changes nothing outside the FEN, move or result concerned.
   * The general fix-all applies only safe fixes.
   */
  safe?: boolean;
  /**
   * True if the fix must not be applied to all problems of its rule at once. That is so when it deletes what the user
   * says, such as a claim, or decides what only the user can know, such as a language.
   */
  isNeverInBulk?: boolean;
  /** The board after the fix. */
  board?: Board;
}

export interface Related extends Span {
  /** For a place outside the problem's block, its line in the document, counted from 0. The span is then ignored. */
  line?: number;
  message: string;
}

export interface Details {
  /** The squares that the hover and the panel mark. */
  squares?: Square[];
  /** The places that contradict this one, such as the side to move for an en passant square. */
  related?: Related[];
  /**
   * Returns the fixes, the likeliest first. They are computed on demand, since few are ever shown. `most` says how many
   * the caller needs, so that a search may stop early.
   */
  fixes?: (most?: number) => Fix[];
}

/**
 * A problem is what a rule reports. Its offsets count from the record's start when a FEN rule returns it, and from the
 * block's start once it is part of an analysis.
 */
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
