import type { TextDocumentContentChangeEvent } from 'vscode-languageserver';
import { splitLines, type Extent, type Point } from '../core/text';

/** An editor that closes a quote or a bracket by itself leaves the cursor between the two. */
const PAIRS = ['""', "''", '``', '()', '[]', '{}', '<>'];

/** Matches what one key can write: a character, a line break with its indentation, or nothing, as Backspace does. */
const ONE_KEY = /^(?:.|\r?\n[ \t]*|)$/su;

function cursorAfter({ start }: Extent, text: string): Point {
  const lines = splitLines(PAIRS.includes(text) ? text[0] : text);
  const written = lines[lines.length - 1].length;
  return { line: start.line + lines.length - 1, character: lines.length > 1 ? written : start.character + written };
}

/** Tracks whether the user is typing in one document, and where. */
export class Typing {
  /** The place after the last key. It is undefined if the last edit was no key, or if the user has moved on. */
  point: Point | undefined;
  /** The texts of the latest list of suggestions. Accepting one counts as a key. */
  suggestions: readonly string[] = [];
  /** Edits up to this version are not typing. The report of an undo may arrive before its edit does. */
  private endedVersion = -1;

  noteEdit(change: TextDocumentContentChangeEvent | undefined, version: number): void {
    const isTyped = change && 'range' in change && version > this.endedVersion && this.isKey(change.text);
    this.point = isTyped ? cursorAfter(change.range, change.text) : undefined;
  }

  end(version: number): void {
    this.endedVersion = version;
    this.point = undefined;
  }

  /** Some editors send only the part of a suggestion that had not been typed: "Qkq" for "KQkq". */
  private isKey(text: string): boolean {
    return ONE_KEY.test(text) || PAIRS.includes(text) || this.suggestions.some((whole) => whole.endsWith(text));
  }
}
