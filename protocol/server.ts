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
  'fen/editMoves': { params: Stamp & { gesture: MoveGesture }; answer: EditAnswer };
  /** `position` is the cursor, not the FEN's start, because the cursor decides which problems are listed. */
  'fen/fix': { params: Stamp & { choice: FixChoice }; answer: EditAnswer };
  /** It may take seconds, and can be cancelled. Edits do not end it: the answer is for the position as it was. */
  'fen/solve': { params: Stamp; answer: SolutionView };
  'fen/writeSolution': { params: Stamp & { mate: Mate }; answer: EditAnswer };
  'fen/newPosition': { params: BoardParams; answer: NewPosition | null };
  /** The answer is null unless the position is on a move in Markdown. */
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
  /** In Base64; null if there is no such file. */
  'fen/readFile': string | null;
  /** Empty if nothing is there. It differs once the file has been written. */
  'fen/stamp': string;
  /** It also takes the `text` to write. */
  'fen/writeFile': null;
}

/** The server asks such an editor for the URIs of all files in the workspace. */
export const LIST_FILES = 'fen/listFiles';

/** A notification. Without it, the server learns that typing has ended only from another edit or from saving. */
export const CURSOR_MOVED = 'fen/cursor';

export interface CursorParams {
  uri: string;
  version: number;
  /** The cursor in that version of the document. It is absent if the user is not typing there, wherever the cursor is. */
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

/** The extension lays it out itself, since only VS Code shows a picture in a hover. */
export interface HoverAnswer {
  range: Extent;
  title: string;
  legend?: Legend;
  sentences: string[];
  fen?: string;
  picture?: PlainPicture;
  /** In a file that is not checked, the first hover says how to change that. */
  notice?: string;
  /** The first few other places of the file with the position after a move. */
  elsewhere?: Elsewhere;
}

export interface Elsewhere {
  uri: string;
  places: Branch[];
  hasMore: boolean;
}

/** "Same position: 3. d4 in line 7, and more." */
export const sameAs = ({ places, hasMore }: Elsewhere, write: (place: Branch) => string): string =>
  `Same position: ${places.map(write).join(', ')}${hasMore ? ', and more' : ''}.`;

/** The `data` of a completion that is a move. */
export interface CompletionData {
  uri: string;
  picture: PlainPicture;
}

/** A place in one version of a document. */
export interface Stamp extends BoardParams {
  version: number;
}

export interface BoardAnswer {
  /** Where the position begins in the text. */
  stamp: Stamp;
  view: BoardView;
  /** "3 of 40". Absent while a large file is being counted; asking again continues the count. */
  ordinal?: { number: number; count: number };
  /** Where the cursor goes for each step that is possible. */
  steps: Partial<Record<Step, Point>>;
  /** For each square, the range of its character in the FEN. Empty if the position is not written. */
  cells: (Extent | null)[];
  game?: GameView;
  recording: RecordingView;
}

export interface Branch {
  label: string;
  target: Point;
}

export interface GameView {
  /** "12... Nf6" */
  label: string;
  /** The move that leads to the position, and where a comment on it goes unless it stands in prose. */
  move?: { range: Extent; commentAt?: Point; isInVariation: boolean };
  /** The move at the cursor, if it cannot be played in this position. */
  failedMove?: string;
  comment: string;
  /** The alternatives to the move, and the variations that begin after it. */
  instead: Branch[];
  next: Branch[];
  /** At the end of a line: the places where the same position goes on. */
  sequels: Branch[];
  /** The position follows from the moves, and has no FEN in the text. */
  isDerived: boolean;
  /** The moves start from this FEN, so editing it could make them illegal. */
  isTiedToMoves: boolean;
}

/** For moves whose position is not known. */
export interface NoBoard {
  reason: string;
}

export interface EditParams extends Stamp {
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
