import type { Position } from 'chessops/chess';
import type { Span, Token } from '../text/spans';
import type { MoveNode } from './game';
import type { Notation } from './languages';
import type { Misspelt } from './standard-san';
import type { MoveNumber } from './syntax/numbers';
import type { GameSyntax } from './syntax/tree';

/** A word in the place of a move that names no legal one. */
export interface FailedMove extends Token {
  /** The text with English letters. */
  english: string;
  notation: Notation;
  position: Position;
  parent: MoveNode | undefined;
  /** The number written before it. */
  number: MoveNumber | undefined;
  /** Whether it begins the game or a variation. */
  opensLine: boolean;
  /** For the first move of a variation: the move that it is an alternative to. */
  replaces: MoveNode | undefined;
  /** The variation that it stands in, with its parentheses, once that is closed. */
  variation?: Span;
  isInMainLine: boolean;
  /** The moves written after it in the same line, in English letters and up to `MOST_FOLLOWING`. */
  following: string[];
}

/** What a replay came across, for the rules to judge. */
export interface ReplayLog {
  /** What was read: the game's own tree, joined with those that it goes on into after an early result. */
  syntax: GameSyntax;
  failures: FailedMove[];
  /** A `)` or `}` that closes nothing. */
  strayClosers: Token[];
  /** The outermost `(` that is never closed. */
  unclosedVariation?: Span;
  tooDeep?: Span;
  firstNumber?: MoveNumber;
  /** The first move whose written number is not the position's. */
  misnumbered?: { number: MoveNumber; node: MoveNode };
  castlingWithZeros: Token[];
  misspelt: Misspelt[];
  /** Words that were skipped as a comment, although they stand outside braces. */
  bareComments: Span[];
  /** Each "---" that was played as a null move. */
  longNullMoves: Token[];
  /** Moves such as "-e4", with their dash. */
  leadingDashes: Token[];
  /** Moves and results that were understood although they hold a Cyrillic or Greek letter, or a typeset dash. */
  lookAlikes: Token[];
  /** The first result after which the game goes on. */
  earlyResult?: Token;
  /** Moves whose `x`, `+` or `#` is untrue, each with the position before it. */
  falseSigns: { node: MoveNode; position: Position }[];
  /** The result that ends the game. */
  result?: Token;
  firstWord?: Span;
  /** The main line in English letters, playable or not. It is kept only for a game that has a `startRecord`. */
  mainLine: string[];
  /** The last move of the main line, if all of it could be played. */
  last?: MoveNode;
}

/** The game's first wrong move number minus the right one: 2 if "7." stands where "5." is due. */
export const numberingOffsetOf = ({ misnumbered }: ReplayLog): number | undefined =>
  misnumbered && misnumbered.number.value - misnumbered.node.number;
