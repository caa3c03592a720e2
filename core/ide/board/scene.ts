import type { Square } from 'chessops/types';
import type { ShownProblem } from '../../document/live-analysis';
import { toRecordOffset } from '../../fen/located';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import { derivedRecord } from '../../pgn/derived-record';
import { squaresOfMove } from '../../pgn/game';
import type { Problem } from '../../rules/rule';
import { touches } from '../../text/spans';
import { explainRecord } from '../hover/explain-record';
import type { Focus } from './focus';
import { DERIVED } from './game-steps';
import type { BoardView } from './types';
import { viewOf } from './view';

/** A block's problems, and the cursor's offset if it is in there. */
export interface Scene {
  problems: readonly ShownProblem[];
  cursor?: number;
}

function squaresUnder(record: FenRecord, cursor: number | undefined): Square[] {
  if (cursor === undefined || !touches(spanOfRecord(record), cursor)) return [];
  return explainRecord(record, toRecordOffset(record.located, cursor))?.marks ?? [];
}

/** The view of a focus, with all that its surroundings add: problems, marks, arrows and a caption. */
export function viewInScene(focus: Focus, scene: Scene): BoardView {
  const { cursor } = scene;
  const title = focus.game?.title === 'Game' ? undefined : focus.game?.title;
  const isAtCursor = (found: Problem): boolean => cursor !== undefined && touches(found, cursor);
  if (!focus.record) {
    const { game, move } = focus;
    const problems = scene.problems.filter(isAtCursor);
    const view = viewOf(derivedRecord(game, move), problems, { caption: title, marks: move && squaresOfMove(move) });
    return { ...view, lock: DERIVED };
  }
  const { record } = focus;
  const span = spanOfRecord(record);
  const problems = scene.problems.filter(
    (found) => found.record === record || touches(span, found.start) || isAtCursor(found),
  );
  const { orientation, caption = title, arrows, marks } = record.located.drawing ?? {};
  const view = viewOf(record, problems, { caption, arrows, marks });
  return { ...view, orientation, cursorSquares: squaresUnder(record, cursor) };
}
