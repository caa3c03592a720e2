/** Everything that passes between server, extension and the panel's page. All of it survives JSON. */
import type { Color, Move, Role, Square } from 'chessops/types';
import type { Man } from '../../chess/board';
import type { Wing } from '../../chess/castling';
import type { Picture, Style } from '../../draw/picture';
import type { Legend } from '../hover/explanation';
import type { FieldName } from '../../fen/types';
import type { Level } from '../../rules/rule';

export interface PlainPicture extends Omit<Picture, 'board'> {
  board: Man[];
}

export interface RightView {
  color: Color;
  wing: Wing;
  rook: Square;
  isWritten: boolean;
  /** Its king and rook are in place. */
  isPossible: boolean;
}

export interface LegalMoves {
  targets: [from: Square, to: Square[]][];
  drops: [man: Man, to: Square[]][];
  promotions: Role[];
}

/** One position, as the panel shows it. */
export interface BoardView {
  /** On one line, with plain spaces. */
  fen: string;
  picture: PlainPicture;
  /** The squares that the text under the cursor stands for. */
  cursorSquares?: Square[];
  /** The side that a fence wants at the bottom. */
  orientation?: Color;
  /** A `Variant` tag's value; absent for standard chess. */
  variant?: string;
  /** "Black to move, in check" */
  status: string;
  checkedKing?: Square;
  /** The fields that are written. */
  fields: Partial<Record<FieldName, { text: string; valid: boolean }>>;
  rights: RightView[];
  enPassantSquares: Square[];
  problems: { level: Level; message: string }[];
  /** Part of the placement cannot be read, so the picture is a guess. */
  isGuessed: boolean;
  /** These two are absent if the text is too damaged for other programs. */
  completeFen?: string;
  lichessUrl?: string;
  /** Why the position cannot be edited. */
  lock?: string;
  /** The moves of play mode, or why there are none. */
  play: LegalMoves | { refusal: string };
}

export const COUNTERS = ['halfmove', 'fullmove'] as const;
export type Counter = (typeof COUNTERS)[number];
export const LARGEST_COUNTER = 9999;
export const LEAST_COUNTER: Record<Counter, number> = { halfmove: 0, fullmove: 1 };

export type Gesture =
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

/** As in the Language Server Protocol. */
export interface Point {
  line: number;
  character: number;
}

export interface Extent {
  start: Point;
  end: Point;
}

export const HOVER_REQUEST = 'fen/hover';
export const BOARD_REQUEST = 'fen/board';
export const EDIT_REQUEST = 'fen/edit';
export const CHECK_FILES_REQUEST = 'fen/checkFiles';

export interface BoardParams {
  uri: string;
  position: Point;
}

/** The answer to `fen/hover`, which takes `BoardParams`. The extension lays it out for the room that VS Code gives. */
export interface HoverAnswer {
  range: Extent;
  title: string;
  legend?: Legend;
  sentences: string[];
  fen?: string;
  picture?: PlainPicture;
}

/** `previous` and `next` go through the document's positions, the others through a game's moves. */
export type Step = 'previous' | 'next' | 'first' | 'back' | 'forward' | 'last';

/** A place in one version of a document. */
export interface Stamp extends BoardParams {
  version: number;
}

/** The answer to `fen/board`; that is null for a document without positions. */
export interface BoardAnswer {
  /** Where the position stands. */
  stamp: Stamp;
  view: BoardView;
  /** "3 of 40". Absent while a large file is being counted; asking again continues the count. */
  ordinal?: { number: number; count: number };
  /** Where the cursor goes for each step that is possible. */
  steps: Partial<Record<Step, Point>>;
  /** The character of each square, if the position is written. */
  cells: (Extent | null)[];
  game?: GameView;
}

export interface Branch {
  label: string;
  target: Point;
}

export interface GameView {
  /** "12... Nf6" */
  label: string;
  /** The move that leads to the position, and where a comment on it goes. */
  move?: { range: Extent; commentAt: Point; isInVariation: boolean };
  /** The move at the cursor, if it cannot be played in this position. */
  failedMove?: string;
  comment: string;
  /** The alternatives to the move, and the variations that begin after it. */
  instead: Branch[];
  next: Branch[];
  /** The position is written nowhere. */
  isDerived: boolean;
  /** The position is a tag that the moves depend on. */
  isTiedToMoves: boolean;
}

/** The answer to `fen/board` on moves whose position is not known. */
export interface NoBoard {
  reason: string;
}

export const TIED_TO_MOVES = "The game's moves start from this position. To change it all the same, choose Set up.";

export interface EditParams extends Stamp {
  gesture: Gesture;
}

export const OUTDATED = 'The text changed meanwhile, so that was not applied.';

export type EditAnswer = { edits: { range: Extent; newText: string }[] } | { refusal: string };

export interface CheckFilesAnswer {
  checked: number;
  problems: number;
  failures: string[];
}

/** What the panel looks at. The page keeps it across a reload. */
export interface Bookmark {
  uri: string;
  offset: number;
  isPinned: boolean;
}

export interface PanelState {
  style: Style;
  bookmark?: Bookmark;
  fileName?: string;
  answer?: BoardAnswer;
  /** Why there is no answer, though the document may have positions. */
  failure?: string;
  /** It rises when anything but the panel's own inputs has changed the position, or its text. */
  epoch: number;
}

export type PanelAction = 'insertPosition' | 'copyFen' | 'copyDiagram' | 'saveSvg' | 'savePng' | 'openInLichess';

/** What the user does on the panel. The extension takes these one at a time, in order. */
export type Input =
  | { kind: 'gesture'; gesture: Gesture; epoch: number }
  | { kind: 'step'; step: Step }
  | { kind: 'branch'; target: Point; epoch: number }
  | { kind: 'pin'; isPinned: boolean }
  | { kind: 'undo' | 'redo' | 'save' }
  | { kind: 'action'; action: PanelAction };

export type ToPage =
  /** `handled` counts the page's inputs that this state follows from. `notice` says why the last did nothing. */
  | { type: 'show'; state: PanelState; handled: number; notice?: string }
  | { type: 'focus-board' }
  | { type: 'rasterise'; id: number; svgUri: string };

export type FromPage =
  | { type: 'ready' }
  /** Numbered from 1 each time that the page loads. */
  | { type: 'input'; input: Input; number: number }
  | { type: 'flip'; isFlipped: boolean }
  | { type: 'point'; square?: Square }
  /** Without `pngBase64`, the drawing failed. */
  | { type: 'rasterised'; id: number; pngBase64?: string };
