import { Range, TextEdit, WorkspaceEdit, workspace, type Disposable, type TextDocument } from 'vscode';
import { applyEdits, minimalEdits, type Edit } from '../../core/text';
import { shifted } from './anchor';
import type { Place } from './subject';

const MOST_REMEMBERED = 1000;

/** One gesture's change to the stretch of text that begins at `offset`. */
interface Change extends Place {
  before: string;
  after: string;
}

const rangeOf = (document: TextDocument, start: number, end: number): Range =>
  new Range(document.positionAt(start), document.positionAt(end));

function apply(document: TextDocument, edits: readonly Edit[]): Thenable<boolean> {
  const edit = new WorkspaceEdit();
  edit.set(
    document.uri,
    edits.map(({ start, end, text }) => new TextEdit(rangeOf(document, start, end), text)),
  );
  return workspace.applyEdit(edit);
}

/**
 * Makes the board's edits, and takes them back. VS Code's own Undo works only in an editor that has the focus, so
 * undoing here is a further edit of the document.
 */
export class BoardEdits implements Disposable {
  private readonly stacks: Record<'undo' | 'redo', Change[]> = { undo: [], redo: [] };
  private isEditing = false;
  private readonly listener = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    // Our own edits are undone in reverse order, so the offsets below them come right by themselves.
    if (this.isEditing) return;
    for (const change of [...this.stacks.undo, ...this.stacks.redo]) {
      if (change.document === document) change.offset = shifted(change.offset, contentChanges);
    }
  });

  /** `place` is where the position begins. False if the document has changed meanwhile. */
  async make({ document, offset: begin }: Place, edits: readonly Edit[]): Promise<boolean> {
    const offset = Math.min(begin, ...edits.map(({ start }) => start));
    const before = document.getText(rangeOf(document, offset, Math.max(...edits.map(({ end }) => end))));
    const after = applyEdits(
      before,
      edits.map((edit) => ({ ...edit, start: edit.start - offset, end: edit.end - offset })),
    );
    if (!(await this.edit(document, edits))) return false;
    this.stacks.undo = [...this.stacks.undo.slice(-MOST_REMEMBERED), { document, offset, before, after }];
    this.stacks.redo = [];
    return true;
  }

  /** Resolves to the position that has changed, or to the reason why none has. */
  async replay(direction: 'undo' | 'redo'): Promise<Place | string> {
    const change = this.stacks[direction].pop();
    if (!change) return `There is no board edit to ${direction}.`;
    const { document, offset, before, after } = change;
    const isIntact = !document.isClosed && document.getText(rangeOf(document, offset, offset + after.length)) === after;
    if (!isIntact || !(await this.edit(document, minimalEdits(after, before, offset)))) {
      this.stacks[direction] = [];
      return `That text has changed since. Use ${direction === 'undo' ? 'Undo' : 'Redo'} in the editor.`;
    }
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push({ document, offset, before: after, after: before });
    return { document, offset };
  }

  dispose(): void {
    this.listener.dispose();
  }

  private async edit(document: TextDocument, edits: readonly Edit[]): Promise<boolean> {
    this.isEditing = true;
    try {
      return await apply(document, edits);
    } finally {
      this.isEditing = false;
    }
  }
}
