import type { TextDocumentContentChangeEvent } from 'vscode-languageserver';
import { splitLines, type Extent, type Point } from '../core/text';

/** An editor that closes a quote or a bracket by itself leaves the cursor between the two. */
const PAIRS = ['""', '()', '[]', '{}'];

function cursorAfter({ start }: Extent, text: string): Point {
  const lines = splitLines(PAIRS.includes(text) ? text[0] : text);
  const written = lines[lines.length - 1].length;
  return { line: start.line + lines.length - 1, character: lines.length > 1 ? written : start.character + written };
}

/** Where the user is typing in one document: at the end of the last edit, until the cursor leaves that line. */
export class Typing {
  /** Undefined if the editor does not report its cursor; -1 while the cursor is in another document. */
  private cursorLine: number | undefined;
  /** Both ends of the last edit. The cursor follows a line break that is typed, but not one that is added on saving. */
  private ends: Point[] = [];

  get point(): Point | undefined {
    return this.ends.find(({ line }) => line === (this.cursorLine ?? line));
  }

  noteEdit(change: TextDocumentContentChangeEvent): void {
    if (!('range' in change)) {
      this.ends = [];
      return;
    }
    const ends = [cursorAfter(change.range, change.text), change.range.start];
    // A key right where the last edit ended shows that the cursor is there, though a busy editor has not said so yet.
    const { line, character } = change.range.start;
    const goesOn = line === this.ends.at(0)?.line && character === this.ends[0].character;
    if (goesOn && this.cursorLine !== undefined) this.cursorLine = line;
    // An edit away from the cursor is not the user's: it trims a line on saving, for instance.
    if (ends.some((end) => end.line === (this.cursorLine ?? end.line))) this.ends = ends;
  }

  /** `isTyping` is for keys that came before the editor had told us of the document. */
  noteCursor(position: Point | undefined, isTyping = false): void {
    this.cursorLine = position?.line ?? -1;
    this.ends = isTyping && position ? [position] : this.ends.filter(({ line }) => line === this.cursorLine);
  }
}
