import { Position, Selection, ViewColumn, window, workspace, type TextDocument, type TextEditor } from 'vscode';
import { START_FEN, newPosition } from '../../core/ide';
import { editorsOf, type Place } from '../panel/subject';
import { isReadOnly } from '../read-only';

async function writableEditor(document: TextDocument | undefined): Promise<TextEditor> {
  const target =
    document && !(await isReadOnly(document)) ? document : await workspace.openTextDocument({ language: 'fen' });
  return window.showTextDocument(target, editorsOf(target)[0]?.viewColumn ?? ViewColumn.One);
}

/** Writes the start position in the document's own form, or into a new file, and leaves the cursor on it. */
export async function insertPosition(place: Place | undefined): Promise<TextEditor> {
  const editor = await writableEditor(place?.document);
  const { document } = editor;
  const kind = /\.epd$/i.test(document.uri.path) ? 'epd' : document.languageId;
  const { start, text } = newPosition(kind, document.getText(), document.offsetAt(editor.selection.active));
  const at = document.positionAt(start);
  if (!(await editor.edit((edit) => edit.insert(at, text)))) throw new Error('The position could not be inserted.');
  const lines = text.slice(0, text.indexOf(START_FEN.slice(0, 8))).split('\n');
  const column = lines[lines.length - 1].length;
  const cursor = lines.length > 1 ? new Position(at.line + lines.length - 1, column) : at.translate(0, column);
  editor.selection = new Selection(cursor, cursor);
  editor.revealRange(editor.selection);
  return editor;
}
