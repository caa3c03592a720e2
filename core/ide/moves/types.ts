import type { Move } from 'chessops/types';
import type { Edit } from '../../text/spans';

/** The signs that judge a move, in the order of their numbers from `$1` to `$6`. */
export const ASSESSMENTS = ['!', '?', '!!', '??', '!?', '?!'] as const;
export type Assessment = (typeof ASSESSMENTS)[number];

/** An edit of a game's moves. All but `record` are about the move that is shown. */
export type MoveGesture =
  | { kind: 'record'; move: Move }
  | { kind: 'delete' }
  | { kind: 'promote' }
  /** The text replaces the words of the move's comment. Without a text, empty braces are added to type into. */
  | { kind: 'comment'; text?: string }
  /** Gives the move a sign such as "!?", or takes the sign away if the move already has that one. */
  | { kind: 'assess'; sign: Assessment };

/** What Record mode can do in a position. */
export interface RecordingView {
  /** Why no move can be written here. */
  refusal?: string;
  possible: MoveGesture['kind'][];
  assessment?: Assessment;
  /** The words of the comment that can be edited. */
  comment?: string;
}

export interface MovesEdit {
  edits: Edit[];
  /** An offset into the edited text, at the position to show next. */
  cursor: number;
}
