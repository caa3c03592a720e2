import { Selection, ViewColumn, window, workspace, type TextDocument, type TextEditor } from 'vscode';
import type { NewPosition } from '../../core/ide';
import { insert } from '../../core/text';
import type { Server } from '../language/server';
import type { BoardPanel } from '../panel/panel';
import { cursorOf, editorsOf, type Place } from '../panel/subject';
import { toPosition } from '../ranges';
import { isReadOnly } from '../read-only';

interface Addition {
  editor: TextEditor;
  version: number;
  added: NewPosition | null;
}

async function additionTo(server: Server, document: TextDocument): Promise<Addition> {
  const editor = await window.showTextDocument(document, editorsOf(document)[0]?.viewColumn ?? ViewColumn.One);
  const { version } = document;
  const added = await server.request('fen/newPosition', await server.paramsAt(document, editor.selection.active));
  return { editor, version, added };
}

/** Inserts the start position in the document's format, or in a new file if that is not possible, and shows it. */
export async function insertPosition(server: Server, panel: BoardPanel, place: Place | undefined): Promise<void> {
  const isWritable = place && !(await isReadOnly(place.document, server.platform));
  const here = isWritable ? await additionTo(server, place.document) : undefined;
  const { editor, version, added } = here?.added
    ? here
    : await additionTo(server, await workspace.openTextDocument({ language: 'fen' }));
  const { document } = editor;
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
