import type { CheckOptions } from '../core/document';
import type {
  BoardView,
  FixChoice,
  Gesture,
  Legend,
  MoveGesture,
  RecordingView,
  NewPosition,
  PlainPicture,
  SolutionView,
  Step,
} from '../core/ide';
import type { Mate } from '../core/mate';
import type { Extent, Point, RangeEdit } from '../core/text';

/** The requests that the extension adds to the Language Server Protocol. */

export interface Requests {
  'fen/hover': { params: BoardParams; answer: HoverAnswer | null };
  /** The answer is null for a document without positions. */
  'fen/board': { params: BoardParams; answer: BoardAnswer | NoBoard | null };
  'fen/edit': { params: EditParams; answer: EditAnswer };
  'fen/editMoves': { params: TextAddress & { gesture: MoveGesture }; answer: EditAnswer };
  /** `position` is the cursor, not the FEN's start, because the cursor decides which problems are listed. */
  'fen/fix': { params: TextAddress & { choice: FixChoice }; answer: EditAnswer };
  /** The search may take seconds, and can be cancelled. Edits do not end it: it answers for the position as it was. */
  'fen/solve': { params: TextAddress; answer: SolutionView };
  'fen/writeSolution': { params: TextAddress & { mate: Mate }; answer: EditAnswer };
  'fen/newPosition': { params: BoardParams; answer: NewPosition | null };
  /** The answer is null unless the cursor is on a move in Markdown. */
  'fen/newDiagram': { params: BoardParams; answer: RangeEdit | null };
  'fen/checkFiles': { params: { uris: string[] }; answer: CheckFilesAnswer };
  /** What the editor's settings and the nearest `.fenrc.json` together say for a document. */
  'fen/options': { params: { uri: string }; answer: CheckOptions };
}

/**
 * What the server asks of an editor that sends `readsFiles` among its initialization options, with the answers. Each
 * takes a `uri`.
 */
export interface EditorRequests {
  /** The answer is the file's content in Base64, or null if there is no such file. */
  'fen/readFile': string | null;
  /** The answer is a string that changes whenever the file is written. It is empty if there is no such file. */
  'fen/stamp': string;
  /** This request takes the `text` to write as well as the `uri`. */
  'fen/writeFile': null;
}

/** The server asks an editor that has sent `readsFiles` for the URIs of all files in the workspace. */
export const LIST_FILES = 'fen/listFiles';

/**
 * The editor reports the cursor with this notification. Without it, the server learns that typing has ended only from
 * another edit or from saving.
 */
export const CURSOR_MOVED = 'fen/cursor';

export interface CursorParams {
  uri: string;
  version: number;
  /** The cursor in that version of the document. The editor leaves it out to say that typing has ended. */
  position?: Point;
  /** The edit that made this version, if the server got the document only after it. */
  missedEdit?: { range: Extent; text: string };
}

export type Method = keyof Requests;
export type ParamsOf<M extends Method> = Requests[M]['params'];
export type AnswerTo<M extends Method> = Requests[M]['answer'];

export interface BoardParams {
  uri: string;
  position: Point;
}

/** The contents of a hover. The extension lays them out itself, since only VS Code shows a picture in a hover. */
export interface HoverAnswer {
  range: Extent;
  title: string;
  legend?: Legend;
  sentences: string[];
  fen?: string;
  picture?: PlainPicture;
  /** In a file that gets no diagnostics, the first hover has this note on how to switch them on. */
  notice?: string;
  /** In the hover of a move, the first few other places in the file where the position after that move occurs. */
  elsewhere?: Elsewhere;
}

export interface Elsewhere {
  uri: string;
  places: Branch[];
  hasMore: boolean;
}

/** Writes a sentence such as "Same position: 3. d4 in line 7, and more." */
export const sameAs = ({ places, hasMore }: Elsewhere, write: (place: Branch) => string): string =>
  `Same position: ${places.map(write).join(', ')}${hasMore ? ', and more' : ''}.`;

/** The `data` of a completion that is a move. */
export interface CompletionData {
  uri: string;
  picture: PlainPicture;
}

/** A place in one version of a document. */
export interface TextAddress extends BoardParams {
  version: number;
}

export interface BoardAnswer {
  /** Where the position begins in the text. */
  address: TextAddress;
  view: BoardView;
  /**
   * The position's number in the file, as in "3 of 40". It is absent while a large file is still being counted; asking
   * again continues the count.
   */
  ordinal?: { number: number; count: number };
  /** Where the cursor goes for each step that is possible. */
  steps: Partial<Record<Step, Point>>;
  /** For each square, the range of its character in the FEN. The list is empty if the text has no such FEN. */
  cells: (Extent | null)[];
  game?: GameView;
  recording: RecordingView;
}

export interface Branch {
  label: string;
  target: Point;
}

export interface GameView {
  /** The name of the place in the game, such as "12... Nf6". */
  label: string;
  /** The move that leads to the position, and where a comment on it goes unless it stands in prose. */
  move?: { range: Extent; commentAt?: Point; isInVariation: boolean };
  /** The move at the cursor, if it cannot be played in this position. */
  failedMove?: string;
  comment: string;
  /** `instead` has the alternatives to the move, and `next` the variations that begin after it. */
  instead: Branch[];
  next: Branch[];
  /** At the last move of a game or variation, the other places in the file where moves follow the same position. */
  sequels: Branch[];
  /** The position follows from the moves, and has no FEN in the text. */
  isDerived: boolean;
  /** The moves start from this FEN, so editing it could make them illegal. */
  isTiedToMoves: boolean;
}

/** The answer for moves whose position is not known, so that no board can be drawn. */
export interface NoBoard {
  reason: string;
}

export interface EditParams extends TextAddress {
  gesture: Gesture;
}

export const OUTDATED = 'The text changed meanwhile, so that was not applied.';

/** `cursor` is a place in the edited text, whose position is to be shown next. */
export type EditAnswer = { edits: RangeEdit[]; cursor?: Point } | { refusal: string };

export interface CheckFilesAnswer {
  checked: number;
  problems: number;
  failures: string[];
}
