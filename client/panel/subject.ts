import {
  Disposable,
  EventEmitter,
  Range,
  Selection,
  TextEditorRevealType,
  window,
  workspace,
  type Position,
  type TextDocument,
  type TextDocumentChangeEvent,
  type TextEditor,
  type TextEditorSelectionChangeEvent,
} from 'vscode';
import { isContent } from '../documents';
import { anchorAfter, shifted, type Anchor } from './anchor';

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

function anchorAt({ document, offset }: Place): Anchor {
  const { line, character } = document.positionAt(offset);
  return { offset, line: document.lineAt(line).text, column: character };
}

/** The place whose position the panel shows. It follows the active editor's cursor unless pinned, and moves with its text. */
export class Subject implements Disposable {
  place: Place | undefined;
  private pin: Anchor | undefined;
  private editor: TextEditor | undefined;
  /** Where we have put the cursor. VS Code reports each of these back, perhaps several steps later. */
  private echoes: Position[] = [];
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly listeners = Disposable.from(
    this.changed,
    window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
    window.onDidChangeTextEditorSelection((event) => this.followSelection(event)),
    workspace.onDidChangeTextDocument((event) => this.moveWithText(event)),
    workspace.onDidCloseTextDocument((document) => this.release(document)),
  );

  get isPinned(): boolean {
    return this.pin !== undefined;
  }

  moveTo(place: Place | undefined, isPinned = this.isPinned): void {
    this.place = place;
    this.pin = place && isPinned ? anchorAt(place) : undefined;
    const editors = editorsOf(place?.document);
    this.editor =
      [window.activeTextEditor, this.editor].find((editor) => editor && editors.includes(editor)) ?? editors[0];
    this.changed.fire();
  }

  unpin(): void {
    this.moveTo(this.place, false);
    this.follow(window.activeTextEditor ?? this.editor);
  }

  /** Takes the cursor along, unless the panel is pinned. */
  stepTo(document: TextDocument, position: Position): void {
    this.moveTo({ document, offset: document.offsetAt(position) });
    if (this.isPinned || !this.editor) return;
    this.echoes.push(position);
    this.editor.selection = new Selection(position, position);
    this.editor.revealRange(new Range(position, position), TextEditorRevealType.InCenterIfOutsideViewport);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(editor: TextEditor | undefined): void {
    if (!editor || !isContent(editor.document) || editor.document.isClosed || this.isPinned) return;
    this.echoes = [];
    this.moveTo(cursorOf(editor));
  }

  private followSelection({ textEditor, selections }: TextEditorSelectionChangeEvent): void {
    const echo =
      textEditor === this.editor ? this.echoes.findIndex((position) => position.isEqual(selections[0].active)) : -1;
    if (echo >= 0) this.echoes.splice(0, echo + 1);
    else if (textEditor === window.activeTextEditor) this.follow(textEditor);
  }

  private moveWithText({ document, contentChanges }: TextDocumentChangeEvent): void {
    if (document !== this.place?.document || contentChanges.length === 0) return;
    const pin = this.pin && anchorAfter(this.pin, contentChanges);
    this.moveTo({ document, offset: pin?.offset ?? shifted(this.place.offset, contentChanges) });
    if (pin?.isAdrift) this.pin = pin;
  }

  private release(document: TextDocument): void {
    if (document !== this.place?.document) return;
    // A change of language closes the document and opens it again.
    if (!document.isClosed) return void setTimeout(() => this.changed.fire());
    this.moveTo(undefined);
    this.follow(window.activeTextEditor);
  }
}
