import { Uri, WorkspaceEdit, window, workspace, type TextEditor } from 'vscode';
import { newGame } from '../../core/pgn';
import type { BoardParams } from '../../protocol/server';
import type { Platform } from '../contract';
import { isMarkdown } from '../documents';
import type { Server } from '../language/server';
import { toPosition, toRange } from '../ranges';
import { isReadOnly } from '../read-only';
import type { ShownPosition } from './share';

export async function insertFenComment({ document, answer }: ShownPosition, platform: Platform): Promise<void> {
  const commentAt = answer.game?.move?.commentAt;
  if (answer.game?.move && !commentAt)
    return void window.showInformationMessage(
      'Prose has no comments on moves. Use "Insert Diagram Here" or "Copy FEN".',
    );
  if (!commentAt) return void window.showInformationMessage('Put the cursor on a move of a game to insert its FEN.');
  if (await isReadOnly(document, platform)) return void window.showWarningMessage('This file is read-only.');
  if (document.version !== answer.address.version)
    return void window.showWarningMessage('The text has changed. Try again.');
  const edit = new WorkspaceEdit();
  edit.insert(document.uri, toPosition(commentAt), ` {${answer.view.fen}}`);
  await workspace.applyEdit(edit);
}

export async function insertDiagram(server: Server, editor: TextEditor | undefined): Promise<void> {
  const { document, selection } = editor ?? {};
  const version = document?.version;
  const added =
    document &&
    selection &&
    isMarkdown(document) &&
    (await server.request('fen/newDiagram', await server.paramsAt(document, selection.active)));
  if (!added) return void window.showInformationMessage('Put the cursor on a move in Markdown that has a board.');
  if (await isReadOnly(document, server.platform)) return void window.showWarningMessage('This file is read-only.');
  if (document.version !== version) return void window.showWarningMessage('The text has changed. Try again.');
  const edit = new WorkspaceEdit();
  edit.insert(document.uri, toPosition(added.range.start), added.newText);
  await workspace.applyEdit(edit);
}

export async function newGameFromPosition({ answer: { view } }: ShownPosition): Promise<void> {
  if (!view.completeFen) return void window.showWarningMessage('A game cannot start from a FEN that has an error.');
  const content = newGame(view.completeFen, view.variant);
  await window.showTextDocument(await workspace.openTextDocument({ language: 'pgn', content }));
}

/** Follows a hover's link to another place with the same position. */
export async function goTo({ uri, position }: BoardParams): Promise<void> {
  await window.showTextDocument(Uri.parse(uri), { selection: toRange({ start: position, end: position }) });
}
