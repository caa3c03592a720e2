import { EndOfLine, Range, TextEdit, WorkspaceEdit, workspace, type Disposable, type TextDocument } from 'vscode';
import { applyEdits, minimalEdits, type Edit, type Point } from '../../core/text';
import { OUTDATED } from '../../protocol/server';
import { toPoint, toPosition } from '../ranges';
import { History, type Direction, type LineReader, type LineReplacement } from './history';
import type { Place } from './subject';

const rangeOf = (document: TextDocument, start: number, end: number): Range =>
  new Range(document.positionAt(start), document.positionAt(end));

const startOfLine = (document: TextDocument, line: number): number =>
  document.offsetAt(toPosition({ line, character: 0 }));

const readerOf =
  (document: TextDocument): LineReader =>
  (line) =>
    line < document.lineCount ? document.lineAt(line).text : undefined;

const movedDown = ({ line, character }: Point, lines: number): Point => ({ line: line + lines, character });

function replacementOf(
  { document, offset }: Place,
  edits: readonly Edit[],
  cursor: Point | undefined,
): LineReplacement {
  const start = document.positionAt(Math.min(offset, ...edits.map((edit) => edit.start)));
  const lastLine = document.lineAt(document.positionAt(Math.max(...edits.map(({ end }) => end))));
  const first = startOfLine(document, start.line);
  const before = document.getText(new Range(start.with({ character: 0 }), lastLine.range.end));
  const inLines = edits.map((edit) => ({ ...edit, start: edit.start - first, end: edit.end - first }));
  const after = applyEdits(before, inLines);
  const cursors = cursor && {
    from: movedDown(document.positionAt(offset), -start.line),
    to: movedDown(cursor, -start.line),
  };
  return { start: toPoint(start), from: before.split(/\r?\n/), to: after.split(/\r?\n/), cursors };
}

function editsOf(document: TextDocument, { start, from, to }: LineReplacement): Edit[] {
  const lineEnd = document.eol === EndOfLine.CRLF ? '\r\n' : '\n';
  return minimalEdits(from.join(lineEnd), to.join(lineEnd), startOfLine(document, start.line));
}

/**
 * Makes the board's edits, and takes them back. VS Code's own Undo works only in an editor that has the focus, so
 * undoing here is a further edit of the document.
 */
export class BoardEdits implements Disposable {
  private readonly histories = new WeakMap<TextDocument, History>();
  private readonly listener = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (contentChanges.length > 0) this.histories.get(document)?.follow(contentChanges, readerOf(document));
  });

  /** Edits the position that begins at `place`; `cursor` is the place to show next. False if the text has changed. */
  make(place: Place, edits: readonly Edit[], cursor?: Point): Promise<boolean> {
    return this.apply(place.document, replacementOf(place, edits, cursor), edits);
  }

  /** Undoes or redoes one edit. Resolves to the start of the changed position, or to the reason for a failure. */
  async replay(document: TextDocument, direction: Direction): Promise<Point | string> {
    const replacement = this.historyOf(document).next(direction, readerOf(document));
    if (typeof replacement === 'string') return replacement;
    if (!(await this.apply(document, replacement, editsOf(document, replacement)))) return OUTDATED;
    return replacement.cursors ? movedDown(replacement.cursors.to, replacement.start.line) : replacement.start;
  }

  dispose(): void {
    this.listener.dispose();
  }

  private historyOf(document: TextDocument): History {
    const history = this.histories.get(document) ?? new History();
    this.histories.set(document, history);
    return history;
  }

  private async apply(document: TextDocument, replacement: LineReplacement, edits: readonly Edit[]): Promise<boolean> {
    const edit = new WorkspaceEdit();
    const textEdits = edits.map(({ start, end, text }) => new TextEdit(rangeOf(document, start, end), text));
    edit.set(document.uri, textEdits);
    const history = this.historyOf(document);
    history.expected = replacement;
    try {
      return await workspace.applyEdit(edit);
    } finally {
      history.expected = undefined;
    }
  }
}
