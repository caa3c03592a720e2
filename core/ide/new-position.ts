import { START_FEN, START_PLACEMENT } from '../chess/board';
import type { LiveAnalysis } from '../document/live-analysis';
import type { Point, RangeEdit } from '../text/line-index';
import { insert } from '../text/spans';

export interface NewPosition {
  edit: RangeEdit;
  /** Where its FEN will begin. */
  cursor: Point;
}

/** Adds the start position near the cursor, in the document's own form. */
export function newPositionAt(document: LiveAnalysis, position: Point): NewPosition {
  const { text, offset, lines } = document.placeAt(position);
  const edit = document.container.newPosition?.(text, offset) ?? insert(offset, START_FEN);
  const { line, character } = lines.toPosition(edit.start);
  const rows = edit.text.slice(0, edit.text.indexOf(START_PLACEMENT)).split('\n');
  const indent = rows.length === 1 ? character : 0;
  return {
    edit: lines.toTextEdit(edit),
    cursor: { line: line + rows.length - 1, character: indent + rows[rows.length - 1].length },
  };
}
