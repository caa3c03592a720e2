import type { Color, Move, Role, Square } from 'chessops/types';
import type { Arrow, Man } from '../../chess/board';
import type { Wing } from '../../chess/castling';
import type { Picture } from '../../draw/picture';
import type { FieldName } from '../../fen/types';
import type { Level } from '../../rules/rule';

/** What the panel shows, and the edits that it can ask for. All of it can be sent as JSON. */

export interface PlainPicture extends Omit<Picture, 'board'> {
  board: Man[];
}

export interface RightView {
  color: Color;
  wing: Wing;
  rook: Square;
  isWritten: boolean;
  /** True if the king and the rook stand where this castling right needs them. */
  isPossible: boolean;
}

export interface LegalMoves {
  targets: [from: Square, to: Square[]][];
  drops: [man: Man, to: Square[]][];
  promotions: Role[];
}

/** A position from which the panel plays moves by itself, so that it need not wait for the text. */
export interface Playable {
  fen: string;
  variant: string;
  chess960: boolean;
}

/** One of the six parts of a FEN. */
export type PartName = 'placement' | FieldName;

/** What the text cursor stands on. */
export interface CursorView {
  part: PartName;
  explanation: string;
  squares: Square[];
}

export interface FixView {
  title: string;
  /** The board that it leads to, if it is known. */
  board?: Man[];
}

export interface ProblemView {
  level: Level;
  message: string;
  fixes: FixView[];
}

export interface BoardView {
  /** On one line, with plain spaces. */
  fen: string;
  picture: PlainPicture;
  cursor?: CursorView;
  /** The side that a fence wants at the bottom. */
  orientation?: Color;
  /** A `Variant` tag's value; absent for standard chess. */
  variant?: string;
  /** "Black to move, in check" */
  status: string;
  checkedKing?: Square;
  /** The fields that are written. */
  fields: Partial<Record<FieldName, { text: string; valid: boolean }>>;
  /** The parts that an error or a warning points at. */
  faultyParts: PartName[];
  rights: RightView[];
  enPassantSquares: Square[];
  problems: ProblemView[];
  /** Part of the placement cannot be read, so the picture is a guess. */
  isGuessed: boolean;
  /** `completeFen` and `lichessUrl` are absent if the text is too damaged for other programs to read. */
  completeFen?: string;
  lichessUrl?: string;
  /** Why the position cannot be edited. */
  lock?: string;
  /** The position that play mode starts from, or why no moves can be played. */
  play: Playable | Refusal;
}

export const COUNTERS = ['halfmove', 'fullmove'] as const;
export type Counter = (typeof COUNTERS)[number];
export const LARGEST_COUNTER = 9999;
export const LEAST_COUNTER: Record<Counter, number> = { halfmove: 0, fullmove: 1 };

export type Gesture = PositionGesture | { kind: 'draw'; shape: Arrow };

export type Refusal = { refusal: string };

export type PositionGesture =
  | { kind: 'move'; from: Square; to: Square }
  /** Man 0 clears the square. */
  | { kind: 'put'; square: Square; man: Man }
  | { kind: 'pocket'; man: Man; change: 1 | -1 }
  | { kind: 'side'; color: Color }
  | { kind: 'castling'; rook: Square; isWritten: boolean }
  | { kind: 'en-passant'; square?: Square }
  | { kind: 'counter'; name: Counter; value: number }
  | { kind: 'start' }
  | { kind: 'clear' }
  | { kind: 'play'; move: Move };

/** The choice of one of the fixes that the panel lists. */
export interface FixChoice {
  message: string;
  title: string;
}

/** `previous` and `next` go through the document's positions, the others through a game's moves. */
export type Step = 'previous' | 'next' | 'first' | 'back' | 'forward' | 'last';

export const TIED_TO_MOVES = "The game's moves start from this position. To change it all the same, choose Set up.";
