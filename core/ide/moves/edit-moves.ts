import type { Move } from 'chessops/types';
import { gameAt } from '../../document/analyse/stops';
import type { AnalysedBlock, LiveDocument } from '../../document/driver/live-document';
import { continuationOf, labelOf, moveAt } from '../../pgn/game';
import { BlockLines, type Point, type RangeEdit } from '../../text/line-index';
import { splitLines } from '../../text/lines';
import { applyEdits, minimalEdits, tokenOf, type Edit } from '../../text/spans';
import type { Focus } from '../board/focus';
import { lineSteps } from '../board/line-steps';
import type { Refusal } from '../board/types';
import type { MoveRefactoring } from '../move-refactoring';
import { assess, assessmentOf } from './assess';
import { addComment, editableWords, setComment } from './comment';
import { withResultInStep } from './ending';
import { Movetext } from './movetext';
import { deleteFrom, promote } from './rearrange';
import { NO_PLACE, isMoveOfNode, legalAt, recordMove, takesMoves } from './record';
import { ASSESSMENTS, type MoveGesture, type MovesEdit, type RecordingView } from './types';

/** The edits of a game's moves, for the panel and as refactorings. */

const IMPOSSIBLE: Record<MoveGesture['kind'], string> = {
  record: NO_PLACE,
  delete: 'Go to a move of a PGN game or a fence to delete it.',
  promote: 'Go to a move in a variation to promote it.',
  comment: 'Go to a move of a PGN game or a fence to comment on it.',
  assess: 'Go to a move to give it a sign.',
};

export function recordingAt(text: string, focus: Focus): RecordingView {
  if (!takesMoves(focus)) return { refusal: NO_PLACE, possible: [] };
  const { game, failedMove, inFence } = focus;
  const move = failedMove === undefined ? focus.move : undefined;
  const movetext = game && !game.isInProse ? Movetext.of(text, game, inFence?.fence.text) : undefined;
  const refusal = movetext && 'refusal' in movetext ? movetext.refusal : undefined;
  const isPgn = game !== undefined && movetext instanceof Movetext && failedMove === undefined;
  const isPossible = {
    record: refusal === undefined,
    delete: isPgn && move !== undefined,
    promote: isPgn && move !== undefined && move.depth > 0,
    comment: isPgn && game.moves.length > 0,
    assess: move !== undefined,
  };
  const kinds = Object.keys(IMPOSSIBLE) as MoveGesture['kind'][];
  return {
    refusal,
    possible: kinds.filter((kind) => isPossible[kind]),
    assessment: move && assessmentOf(text, move),
    comment: isPgn ? editableWords(game, move) : undefined,
  };
}

type Revision = Exclude<MoveGesture, { kind: 'record' }>;

function revised(text: string, { game, move, inFence }: Focus, gesture: Revision): MovesEdit | Refusal {
  const impossible = { refusal: IMPOSSIBLE[gesture.kind] };
  if (gesture.kind === 'assess') return move ? assess(text, move, gesture.sign) : impossible;
  const movetext = game ? Movetext.of(text, game, inFence?.fence.text) : impossible;
  if ('refusal' in movetext) return movetext;
  if (gesture.kind === 'comment')
    return gesture.text === undefined ? addComment(movetext, move, '') : setComment(movetext, move, gesture.text);
  return (move && (gesture.kind === 'delete' ? deleteFrom(movetext, move) : promote(movetext, move))) ?? impossible;
}

export interface MovesAnswer {
  edits: RangeEdit[];
  /** In the edited text. */
  cursor: Point;
}

/** Each edit is cut down to the characters that differ. */
const toRangeEdits = ({ text, lines }: AnalysedBlock, edits: readonly Edit[]): RangeEdit[] =>
  edits
    .flatMap((edit) => minimalEdits(tokenOf(text, edit).text, edit.text, edit.start))
    .map((edit) => lines.toTextEdit(edit));

function answerTo(
  { container }: LiveDocument,
  analysed: AnalysedBlock,
  { game }: Focus,
  edit: MovesEdit | Refusal,
): MovesAnswer | Refusal {
  if ('refusal' in edit) return edit;
  const change = withResultInStep(container, analysed, game, edit);
  const edited = new BlockLines(splitLines(applyEdits(analysed.text, change.edits)), analysed.block.line);
  return { edits: toRangeEdits(analysed, change.edits), cursor: edited.toPosition(change.cursor) };
}

/**
 * Handles a move that is recorded at the end of a game whose line of play goes on further down in a Markdown file. If
 * the move is the one written there, the cursor goes to it. Any other move is refused, because it would cut the later
 * moves off. The result is undefined if the line does not go on.
 */
function intoSequel(
  document: LiveDocument,
  analysed: AnalysedBlock,
  { game, move: last }: Focus,
  move: Move,
): MovesAnswer | Refusal | undefined {
  const cursor = game && !continuationOf(last ?? game) && lineSteps(document, analysed, game, last).forward;
  if (!cursor) return undefined;
  const { analysis, offset } = document.blockAt(cursor);
  const sequel = gameAt(analysis, offset);
  const next = sequel && moveAt(sequel, offset);
  if (!next || isMoveOfNode(move, next)) return { edits: [], cursor };
  return { refusal: `This line goes on with ${labelOf(next)} in line ${cursor.line + 1} of the text.` };
}

/**
 * The edits and the new cursor for a gesture on a game's moves. The whole document must already have been split into
 * blocks.
 */
export function editMoves(
  document: LiveDocument,
  analysed: AnalysedBlock,
  focus: Focus,
  gesture: MoveGesture,
): MovesAnswer | Refusal {
  const { text } = analysed;
  const { possible, refusal } = recordingAt(text, focus);
  if (!possible.includes(gesture.kind)) return { refusal: refusal ?? IMPOSSIBLE[gesture.kind] };
  if (gesture.kind !== 'record') return answerTo(document, analysed, focus, revised(text, focus, gesture));
  const move = legalAt(focus, gesture.move);
  if (!move) return { refusal: 'That move is not legal.' };
  return (
    intoSequel(document, analysed, focus, move) ?? answerTo(document, analysed, focus, recordMove(text, focus, move))
  );
}

export function moveRefactorings(document: LiveDocument, analysed: AnalysedBlock, focus: Focus): MoveRefactoring[] {
  if (!focus.game || !focus.move) return [];
  const { possible, assessment } = recordingAt(analysed.text, focus);
  const label = labelOf(focus.move);
  const offers: [string, Revision][] = [
    ['Promote this variation', { kind: 'promote' }],
    [`Add a comment on ${label}`, { kind: 'comment' }],
    ...ASSESSMENTS.map((sign): [string, Revision] => [
      sign === assessment ? `Take the ${sign} from ${label}` : `Mark as ${label}${sign}`,
      { kind: 'assess', sign },
    ]),
    [`Delete from ${label} on`, { kind: 'delete' }],
  ];
  return offers
    .filter(([, { kind }]) => possible.includes(kind))
    .map(([title, gesture]) => ({
      title,
      opensComment: gesture.kind === 'comment',
      edits() {
        const answer = answerTo(document, analysed, focus, revised(analysed.text, focus, gesture));
        return 'refusal' in answer ? answer : answer.edits;
      },
    }));
}
