import assert from 'node:assert/strict';
import { positionOf } from '../../core/fen';
import { editMoves, focusIn, formatBlock, type MoveGesture } from '../../core/ide';
import { positionAfter, readMove } from '../../core/pgn';
import { BlockLines, applyEdits, splitLines, type RangeEdit } from '../../core/text';
import { open, placeAt } from './marked';

/** Edits of moves, on a text whose cursor is `‸`. */

const linesOf = (text: string) => new BlockLines(splitLines(text), 0);

function edited(text: string, edits: RangeEdit[]): string {
  const lines = linesOf(text);
  const spans = edits.map(({ range, newText }) => ({
    start: lines.toOffset(range.start),
    end: lines.toOffset(range.end),
    text: newText,
  }));
  return applyEdits(text, spans);
}

/** The text after a gesture or a move in English, or the reason why there is none. */
export function afterGesture(extension: string, marked: string, given: MoveGesture | string): string {
  const { document, ...place } = placeAt(extension, marked);
  document.blocks.splitTo(Infinity);
  const focus = focusIn(document.container, place, place.offset);
  assert(focus && 'start' in focus, `No position in ${marked}`);
  const position = focus.game ? positionAfter(focus.game, focus.move) : positionOf(focus.record!)!;
  const gesture = typeof given === 'string' ? ({ kind: 'record', move: readMove(position, given)! } as const) : given;
  const answer = editMoves(document, place, focus, gesture);
  if ('refusal' in answer) return answer.refusal;
  const text = edited(marked.replace('‸', ''), answer.edits);
  const cursor = linesOf(text).toOffset(answer.cursor);
  return `${text.slice(0, cursor)}‸${text.slice(cursor)}`;
}

export const afterGestures = (extension: string, marked: string, ...gestures: (MoveGesture | string)[]): string =>
  gestures.reduce<string>((text, gesture) => afterGesture(extension, text, gesture), marked);

export function formatted(text: string): string {
  const document = open('pgn', text);
  const edits = [...document.blocksIn(0, Infinity)].flatMap((place) =>
    formatBlock(document.container, place.text, place.context).map((edit) => place.lines.toTextEdit(edit)),
  );
  return edited(text, edits);
}
