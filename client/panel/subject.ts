import { Disposable, EventEmitter, Range, Selection, TextEditorRevealType, window, workspace } from 'vscode';
import type { Position, TextDocument, TextDocumentChangeEvent, TextEditor } from 'vscode';
import { isContent } from '../documents';

export interface Place {
  document: TextDocument;
  offset: number;
}

export const cursorOf = ({ document, selection }: TextEditor): Place => ({
  document,
  offset: document.offsetAt(selection.active),
});

export const editorsOf = (document: TextDocument | undefined): TextEditor[] =>
  window.visibleTextEditors.filter((editor) => editor.document === document);

/** The place whose position the panel shows. It follows the cursor unless pinned, and moves with its text. */
export class Subject implements Disposable {
  place: Place | undefined;
  isPinned = false;
  private editor: TextEditor | undefined;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly listeners = Disposable.from(
    this.changed,
    window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
    window.onDidChangeTextEditorSelection(({ textEditor }) => {
      if (textEditor === this.editor || textEditor === window.activeTextEditor) this.follow(textEditor);
    }),
    workspace.onDidChangeTextDocument((event) => this.moveWithText(event)),
    workspace.onDidCloseTextDocument((document) => this.release(document)),
  );

  moveTo(place: Place | undefined): void {
    this.place = place;
    const editors = editorsOf(place?.document);
    this.editor =
      [window.activeTextEditor, this.editor].find((editor) => editor && editors.includes(editor)) ?? editors[0];
    this.changed.fire();
  }

  pin(isPinned: boolean): void {
    this.isPinned = isPinned;
    this.follow(window.activeTextEditor ?? this.editor);
    this.changed.fire();
  }

  /** Takes the cursor along, unless the panel is pinned. */
  stepTo(position: Position): void {
    if (!this.place) return;
    const { document } = this.place;
    this.moveTo({ document, offset: document.offsetAt(position) });
    if (this.isPinned || !this.editor) return;
    this.editor.selection = new Selection(position, position);
    this.editor.revealRange(new Range(position, position), TextEditorRevealType.InCenterIfOutsideViewport);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(editor: TextEditor | undefined): void {
    if (editor && isContent(editor.document) && !editor.document.isClosed && !this.isPinned)
      this.moveTo(cursorOf(editor));
  }

  private moveWithText({ document, contentChanges }: TextDocumentChangeEvent): void {
    if (document !== this.place?.document || contentChanges.length === 0) return;
    let { offset } = this.place;
    for (const { rangeOffset, rangeLength, text } of contentChanges) {
      if (rangeOffset + rangeLength <= offset) offset += text.length - rangeLength;
      else offset = Math.min(offset, rangeOffset + text.length);
    }
    this.moveTo({ document, offset });
  }

  private release(document: TextDocument): void {
    if (document !== this.place?.document) return;
    // A change of language closes the document and opens it again.
    if (!document.isClosed) return void setTimeout(() => this.changed.fire());
    this.isPinned = false;
    this.moveTo(undefined);
    this.follow(window.activeTextEditor);
  }
}
