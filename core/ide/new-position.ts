import { START_FEN, START_PLACEMENT } from '../chess/board';
import type { Analysis } from '../document/analyse/analysis';
import type { LiveDocument } from '../document/driver/live-document';
import { spanOfRecord } from '../fen/record';
import type { Point, RangeEdit } from '../text/line-index';
import { insert, touches, type Edit } from '../text/spans';

export interface NewPosition {
  edit: RangeEdit;
  /** Where its FEN will begin. */
  cursor: Point;
}

const GAP_BEFORE = /(?:^|[\s"'`,;({])$/;
const GAP_AFTER = /^(?:$|[\s"'`,;)}])/;

/** If the container cannot add a position, a bare FEN goes in an empty spot, such as between two quotes. */
function inGap({ records, games }: Analysis, text: string, offset: number): Edit | undefined {
  const isTaken = [...records.map(spanOfRecord), ...games].some((span) => touches(span, offset));
  const isGap = GAP_BEFORE.test(text.charAt(offset - 1)) && GAP_AFTER.test(text.charAt(offset));
  return isGap && !isTaken ? insert(offset, START_FEN) : undefined;
}

/** Adds the start position near the cursor, in the document's own form. Undefined if there is no place for it. */
export function newPositionAt(document: LiveDocument, position: Point): NewPosition | undefined {
  const { analysis, index } = document.blockAt(position);
  const { text, lines } = document.tableAround(index);
  const offset = lines.toOffset(position);
  const edit = document.container.newPosition?.(text, offset) ?? inGap(analysis, text, offset);
  if (!edit) return undefined;
  const { line, character } = lines.toPosition(edit.start);
  const rows = edit.text.slice(0, edit.text.indexOf(START_PLACEMENT)).split('\n');
  const indent = rows.length === 1 ? character : 0;
  return {
    edit: lines.toTextEdit(edit),
    cursor: { line: line + rows.length - 1, character: indent + rows[rows.length - 1].length },
  };
}
