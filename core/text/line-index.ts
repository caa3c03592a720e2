import type { Position, Range, TextEdit } from 'vscode-languageserver';
import { lastIndexUpTo } from './binary-search';
import { lengthWithoutLineEnd, type Edit, type Span } from './spans';

/** Turns a block's offsets into the document's lines and columns, and back. */
export class BlockLines {
  private readonly starts: number[] = [];

  constructor(
    readonly lines: readonly string[],
    readonly firstLine: number,
  ) {
    let start = 0;
    for (const line of lines) {
      this.starts.push(start);
      start += line.length;
    }
  }

  toPosition(offset: number): Position {
    const index = Math.max(
      lastIndexUpTo(this.starts.length, (at) => this.starts[at], offset),
      0,
    );
    const character = offset - this.starts[index];
    const length = lengthWithoutLineEnd(this.lines[index]);
    // After the block's last line end comes the next block's first line.
    const isPastEnd = character > length && character >= this.lines[index].length;
    if (isPastEnd && length < this.lines[index].length) return { line: this.firstLine + index + 1, character: 0 };
    return { line: this.firstLine + index, character: Math.min(character, length) };
  }

  toRange({ start, end }: Span): Range {
    return { start: this.toPosition(start), end: this.toPosition(end) };
  }

  toTextEdit(edit: Edit): TextEdit {
    return { range: this.toRange(edit), newText: edit.text };
  }

  /** A position outside the block gives its nearer end. */
  toOffset({ line, character }: Position): number {
    if (line < this.firstLine) return 0;
    const index = Math.min(line - this.firstLine, this.lines.length - 1);
    const length = lengthWithoutLineEnd(this.lines[index]);
    return this.starts[index] + (index < line - this.firstLine ? length : Math.min(character, length));
  }
}
