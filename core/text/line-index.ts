import { lastIndexUpTo } from './binary-search';
import { lengthWithoutLineEnd, withLineEndsOf } from './lines';
import type { Edit, Span } from './spans';

/** A place in a document. As in the Language Server Protocol, both numbers count from 0. */
export interface Point {
  line: number;
  character: number;
}

export interface Extent {
  start: Point;
  end: Point;
}

export interface RangeEdit {
  range: Extent;
  newText: string;
}

function startsOf(lines: readonly string[]): number[] {
  let end = 0;
  return lines.map(({ length }) => (end += length) - length);
}

/** Turns a block's offsets into the document's lines and columns, and back. */
export class BlockLines {
  private knownStarts: number[] | undefined;

  constructor(
    readonly lines: readonly string[],
    readonly firstLine: number,
    /** The column at which the text begins, if it is cut out of a long line. */
    private readonly firstColumn = 0,
  ) {}

  /** The offset at which each line starts. Most blocks have no problem, so the offsets are worked out on first use. */
  private get starts(): number[] {
    return (this.knownStarts ??= startsOf(this.lines));
  }

  private firstColumnOf(index: number): number {
    return index === 0 ? this.firstColumn : 0;
  }

  toPosition(offset: number): Point {
    const found = lastIndexUpTo(this.starts.length, (at) => this.starts[at], offset);
    const index = Math.max(found, 0);
    const character = offset - this.starts[index];
    const length = lengthWithoutLineEnd(this.lines[index]);
    // After the block's last line end comes the next block's first line.
    const isPastEnd = character > length && character >= this.lines[index].length;
    if (isPastEnd && length < this.lines[index].length) return { line: this.firstLine + index + 1, character: 0 };
    return { line: this.firstLine + index, character: this.firstColumnOf(index) + Math.min(character, length) };
  }

  toRange({ start, end }: Span): Extent {
    return { start: this.toPosition(start), end: this.toPosition(end) };
  }

  /**
   * The range of a place that a problem refers to. If the place has a `line`, the range is the start of that line of
   * the document. Otherwise the place is a span of this block.
   */
  toRelated(place: Span & { line?: number }): Extent {
    const { line } = place;
    return line === undefined ? this.toRange(place) : { start: { line, character: 0 }, end: { line, character: 0 } };
  }

  toTextEdit(edit: Edit): RangeEdit {
    return { range: this.toRange(edit), newText: withLineEndsOf(this.lines[0], edit.text) };
  }

  /** The block offset of a point. A point above the block gives the block's start, and one below it gives its end. */
  toOffset({ line, character }: Point): number {
    if (line < this.firstLine) return 0;
    const index = Math.min(line - this.firstLine, this.lines.length - 1);
    const length = lengthWithoutLineEnd(this.lines[index]);
    const isBelowBlock = index < line - this.firstLine;
    return this.starts[index] + (isBelowBlock ? length : Math.min(character - this.firstColumnOf(index), length));
  }
}
