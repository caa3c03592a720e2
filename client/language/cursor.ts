import {
  Disposable,
  TextDocumentSaveReason,
  window,
  workspace,
  type Position,
  type TextDocument,
  type TextDocumentChangeEvent,
} from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { CURSOR_MOVED, type CursorParams } from '../../protocol/server';
import { isContent } from '../documents';
import { toPoint } from '../ranges';

/** False for an undo, a redo or an edit by the panel, which the server could mistake for a typed key. */
const mayBeKey = ({ document, reason }: TextDocumentChangeEvent): boolean =>
  reason === undefined && document === window.activeTextEditor?.document;

/** Tells the server what it cannot see in the edits: that the user has stopped typing, or has moved the cursor. */
export class CursorReports implements Disposable {
  /** The latest edit of any document. */
  lastEdit: TextDocumentChangeEvent | undefined;
  private readonly listeners = Disposable.from(
    window.onDidChangeActiveTextEditor(() => this.leaveEditor()),
    window.onDidChangeWindowState(({ focused }) => focused || this.leaveEditor()),
    window.onDidChangeTextEditorSelection(({ textEditor, selections: [selection] }) => {
      if (textEditor === window.activeTextEditor)
        this.report(textEditor.document, selection.isEmpty ? selection.active : undefined);
    }),
    workspace.onWillSaveTextDocument(({ document, reason }) => {
      if (reason === TextDocumentSaveReason.Manual) this.report(document);
    }),
    workspace.onDidChangeTextDocument((edit) => {
      if (edit.contentChanges.length === 0 || !isContent(edit.document)) return;
      this.lastEdit = edit;
      if (!mayBeKey(edit)) this.report(edit.document);
    }),
  );

  constructor(private readonly client: BaseLanguageClient) {}

  /** Reports the last key, which the server has missed if it was started by a FEN that is still being typed. */
  afterOpening(document: TextDocument): void {
    const { lastEdit } = this;
    if (lastEdit?.document !== document || !mayBeKey(lastEdit) || !document.isDirty) return;
    const { range, text } = lastEdit.contentChanges[lastEdit.contentChanges.length - 1];
    const missedEdit = { range: { start: toPoint(range.start), end: toPoint(range.end) }, text };
    this.report(document, window.activeTextEditor?.selection.active, missedEdit);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private leaveEditor(): void {
    if (this.lastEdit) this.report(this.lastEdit.document);
  }

  /** Without a cursor, the report says that typing has ended. */
  private report(document: TextDocument, cursor?: Position, missedEdit?: CursorParams['missedEdit']): void {
    if (!isContent(document) || !this.client.isRunning()) return;
    const { uri, version } = document;
    const params: CursorParams = { uri: uri.toString(), version, position: cursor && toPoint(cursor), missedEdit };
    // If the server has died, `afterOpening` reports the cursor again after the restart.
    this.client.sendNotification(CURSOR_MOVED, params).catch(() => undefined);
  }
}
