import {
  Disposable,
  EventEmitter,
  Selection,
  TextEditorRevealType,
  commands,
  window,
  workspace,
  type Position,
  type TextDocument,
  type TextDocumentChangeEvent,
  type TextEditor,
  type ViewColumn,
} from 'vscode';
import { isContent } from '../documents';
import { anchorAfter, type Anchor } from './anchor';

export interface Place {
  document: TextDocument;
  offset: number;
}

/** A place that moves with its text. */
type Mark = Place & Anchor;

export const cursorOf = ({ document, selection }: TextEditor): Place => ({
  document,
  offset: document.offsetAt(selection.active),
});

export const editorsOf = (document: TextDocument | undefined): TextEditor[] =>
  window.visibleTextEditors.filter((editor) => editor.document === document);

function markAt({ document, offset }: Place): Mark {
  const { line, character } = document.positionAt(offset);
  return { document, offset, line: document.lineAt(line).text, column: character };
}

/** The place whose position the panel shows: the cursor of the editor that was last active, unless it is pinned. */
export class Subject implements Disposable {
  isPinned = false;
  /** The editor whose cursor is followed. It is always visible. */
  private editor: TextEditor | undefined;
  /** The editor's group. It is remembered because the group has no editor for a moment when its file changes. */
  private column: ViewColumn | undefined;
  /** The mark stands in for the cursor while the panel is pinned or there is no editor, and exists only then. */
  private mark: Mark | undefined;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly listeners = Disposable.from(
    this.changed,
    window.onDidChangeActiveTextEditor(() => this.follow()),
    window.onDidChangeVisibleTextEditors(() => this.follow()),
    window.onDidChangeTextEditorSelection(
      ({ textEditor }) => textEditor === this.editor && !this.mark && this.changed.fire(),
    ),
    workspace.onDidChangeTextDocument((event) => this.moveWithText(event)),
    workspace.onDidCloseTextDocument((document) => this.release(document)),
  );

  get place(): Place | undefined {
    return this.mark ?? (this.editor && cursorOf(this.editor));
  }

  /** Shows `place` if the panel is pinned or there is no editor, and otherwise the editor's cursor. */
  show(place: Place | undefined, isPinned = this.isPinned): void {
    this.mark = place && markAt(place);
    this.isPinned = isPinned && place !== undefined;
    this.follow();
  }

  /** Moves the editor's cursor to `position`. If the panel is pinned or has no editor, the mark moves instead. */
  async stepTo(document: TextDocument, position: Position): Promise<void> {
    const { editor, mark } = this;
    if (document !== this.place?.document) return;
    if (mark || !editor) return this.show({ document, offset: document.offsetAt(position) });
    editor.selection = new Selection(position, position);
    editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
    // VS Code reports the new cursor back later, which could undo the next step. Awaiting any command waits for that.
    await commands.executeCommand('noop');
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** The active editor, or else the one followed so far, another of the same file, or the one now in its group. */
  private editorToFollow(): TextEditor | undefined {
    const visible = window.visibleTextEditors.filter(({ document }) => isContent(document) && !document.isClosed);
    const document = this.place?.document;
    return (
      visible.find((editor) => editor === window.activeTextEditor) ??
      visible.find((editor) => editor === this.editor) ??
      visible.find((editor) => editor.document === document) ??
      visible.find(({ viewColumn }) => viewColumn !== undefined && viewColumn === this.column)
    );
  }

  private follow(): void {
    const last = this.place;
    this.editor = this.editorToFollow();
    if (this.editor) this.column = this.editor.viewColumn;
    if (!this.isPinned) this.mark = !this.editor && last && !last.document.isClosed ? markAt(last) : undefined;
    this.changed.fire();
  }

  private moveWithText({ document, contentChanges }: TextDocumentChangeEvent): void {
    if (document !== this.place?.document || contentChanges.length === 0) return;
    if (this.mark) {
      const moved = { ...anchorAfter(this.mark, contentChanges), document };
      this.mark = moved.isAdrift ? moved : markAt(moved);
    }
    this.changed.fire();
  }

  private release(document: TextDocument): void {
    if (document !== this.place?.document) return;
    // A change of language closes the document and opens it again.
    if (document.isClosed) this.show(undefined);
    else setTimeout(() => this.changed.fire());
  }
}
