import type { Square } from 'chessops/types';
import { fencesOf, unquoted } from '../../document/containers/markdown';
import { explainRecord } from '../hover/explain-record';
import { readFence, type Fence } from '../../fen/fence-body';
import { toRecordOffset } from '../../fen/located';
import { squaresOfMove } from '../../pgn/game';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import type { Level, Problem } from '../../rules/rule';
import { touches } from '../../text/spans';
import type { Focus } from './focus';
import { DERIVED, derivedRecord } from './game-steps';
import type { BoardView } from './types';
import { viewOf } from './view';

/** A block of a document, and the cursor's offset if it is in there. */
export interface Scene {
  text: string;
  isMarkdown: boolean;
  problems: readonly (Problem & { level: Level })[];
  cursor?: number;
}

function fenceAround({ text, isMarkdown }: Scene, offset: number): Fence | undefined {
  const fence = isMarkdown ? fencesOf(text).find(({ body }) => touches(body, offset)) : undefined;
  return fence?.language === 'fen' ? readFence(unquoted(text, fence), fence.body) : undefined;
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
  const { record, start } = focus;
  const span = spanOfRecord(record);
  const problems = scene.problems.filter(
    (found) => found.record === record || touches(span, found.start) || isAtCursor(found),
  );
  const fence = fenceAround(scene, start);
  const view = viewOf(record, problems, {
    caption: fence?.caption ?? title,
    arrows: fence?.arrows,
    marks: fence?.squares,
  });
  return { ...view, orientation: fence?.orientation, cursorSquares: squaresUnder(record, cursor) };
}
