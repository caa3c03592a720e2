import type { ShownProblem } from '../../document/driver/live-document';
import { markingsAt } from '../../draw/markings';
import { drawingOf } from '../../fen/drawing';
import { toRecordOffset } from '../../fen/located';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import { derivedRecord } from '../../pgn/derived-record';
import { arrowsOfMove } from '../../pgn/game';
import { touches, type Edit } from '../../text/spans';
import { explainRecord } from '../hover/explain-record';
import type { Focus } from './focus';
import { DERIVED_REFUSAL } from './game-steps';
import type { BoardView, CursorView, FixChoice } from './types';
import { partAt, viewOf } from './view';

/** A block's problems, and the cursor's offset if the cursor is in that block. */
export interface Scene {
  problems: readonly ShownProblem[];
  cursor?: number;
}

function cursorIn(record: FenRecord, cursor: number | undefined): CursorView | undefined {
  if (cursor === undefined || !touches(spanOfRecord(record), cursor)) return undefined;
  const offset = toRecordOffset(record.located, cursor);
  const [part, explained] = [partAt(record.fen, offset), explainRecord(record, offset)];
  if (!part || !explained) return undefined;
  const { title, sentences, marks = [] } = explained;
  return { part, explanation: [`${title}.`, ...sentences.slice(0, 1)].join(' '), squares: marks };
}

function problemsAt({ record }: Focus, { problems, cursor }: Scene): ShownProblem[] {
  const span = record && spanOfRecord(record);
  return problems.filter(
    (found) =>
      (span !== undefined && (found.record === record || touches(span, found.start))) ||
      (cursor !== undefined && touches(found, cursor)),
  );
}

/**
 * The edits of a fix that the user chose in the panel. They are undefined if the current problems offer no such fix.
 */
export const editsOfChoice = (focus: Focus, scene: Scene, { message, title }: FixChoice): Edit[] | undefined =>
  problemsAt(focus, scene)
    .filter((found) => found.message === message)
    .flatMap((found) => found.fixes?.() ?? [])
    .find((fix) => fix.title === title)?.edits;

/** The view of a focus, with all that its surroundings add: problems, marks, arrows and a caption. */
export function viewInScene(focus: Focus, scene: Scene): BoardView {
  const title = focus.game?.title || undefined;
  const problems = problemsAt(focus, scene);
  const { record, game, move, inFence } = focus;
  const drawing = inFence && drawingOf(inFence.diagram);
  const { orientation, caption = title } = drawing ?? {};
  const isInComment = record !== undefined && game !== undefined && record !== game.startRecord;
  const { arrows, marks } = isInComment ? { arrows: [], marks: [] } : markingsAt(game, move, drawing);
  if (!focus.record) {
    const view = viewOf(derivedRecord(focus.game, move), problems, { caption, arrows, marks });
    return { ...view, orientation, lock: DERIVED_REFUSAL };
  }
  const best = isInComment ? [] : (game?.bestMoves ?? []).flatMap(arrowsOfMove);
  const view = viewOf(focus.record, problems, { caption, arrows: [...arrows, ...best], marks });
  return { ...view, orientation, cursor: cursorIn(focus.record, scene.cursor) };
}
