import { Disposable, window, workspace, type TextDocument } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { CURSOR_MOVED, type CursorParams } from '../../protocol/server';
import { isContent } from '../documents';
import { toPoint } from '../ranges';

/** Saving may add a last line end, which pushes the cursor down until the editor puts it back. */
const SETTLING_MS = 100;

/** Tells the server where the cursor is, so that it knows when the user has moved on from unfinished text. */
export class CursorReports implements Disposable {
  private lastEdit: { document: TextDocument; line: number | undefined } | undefined;
  private readonly listeners = Disposable.from(
    window.onDidChangeActiveTextEditor(() => this.report()),
    window.onDidChangeTextEditorSelection(({ kind }) => {
      if (kind === undefined) setTimeout(() => this.report(), SETTLING_MS);
      else this.report();
    }),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) this.lastEdit = { document, line: contentChanges[0].range.start.line };
    }),
  );

  constructor(private readonly client: BaseLanguageClient) {}

  /** The first FEN starts the server, so the user may still be typing that FEN when the document reaches it. */
  afterOpening(document: TextDocument): void {
    const editor = window.activeTextEditor;
    const isEdited = editor?.document === document && this.lastEdit?.document === document;
    this.report(isEdited && this.lastEdit?.line === editor.selection.active.line);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private report(isTyping = false): void {
    // No editor is active while the panel has the focus, and the cursor stays where it was.
    const editor = window.activeTextEditor;
    if (!editor || !isContent(editor.document) || !this.client.isRunning()) return;
    const position = toPoint(editor.selection.active);
    const params: CursorParams = { uri: editor.document.uri.toString(), position, isTyping };
    // If the server has died, `afterOpening` reports the cursor again after the restart.
    this.client.sendNotification(CURSOR_MOVED, params).catch(() => undefined);
  }
}
