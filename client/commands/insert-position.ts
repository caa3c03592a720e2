import { Selection, ViewColumn, window, workspace, type TextDocument, type TextEditor } from 'vscode';
import { insert } from '../../core/text';
import type { Server } from '../language/server';
import type { BoardPanel } from '../panel/panel';
import { cursorOf, editorsOf, type Place } from '../panel/subject';
import { toPosition } from '../ranges';
import { isReadOnly } from '../read-only';

async function writableEditor(server: Server, document: TextDocument | undefined): Promise<TextEditor> {
  const target =
    document && !(await isReadOnly(document, server.platform))
      ? document
      : await workspace.openTextDocument({ language: 'fen' });
  return window.showTextDocument(target, editorsOf(target)[0]?.viewColumn ?? ViewColumn.One);
}

/** Writes the start position in the document's own form, or into a new file, and shows it. */
export async function insertPosition(server: Server, panel: BoardPanel, place: Place | undefined): Promise<void> {
  const editor = await writableEditor(server, place?.document);
  const { document } = editor;
  const { version } = document;
  const added = await server.request('fen/newPosition', await server.paramsAt(document, editor.selection.active));
  const offset = added ? document.offsetAt(toPosition(added.edit.range.start)) : 0;
  const isInserted =
    added &&
    document.version === version &&
    (await panel.edit({ document, offset }, [insert(offset, added.edit.newText)]));
  if (!isInserted) throw new Error('The position could not be inserted.');
  editor.selection = new Selection(toPosition(added.cursor), toPosition(added.cursor));
  editor.revealRange(editor.selection);
  panel.show(cursorOf(editor));
}
