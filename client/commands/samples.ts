import { Position, Selection, Uri, ViewColumn, commands, window, workspace } from 'vscode';
import type { BoardPanel } from '../panel/panel';

/** The samples have short lines, since they open in half the window. */
const SAMPLES = [
  { name: 'fields', label: 'The six fields', file: 'tour/fields.fen' },
  { name: 'slip', label: 'A slip to mend', file: 'tour/slip.fen' },
  { name: 'board', label: 'A position to edit on the board', file: 'tour/board.fen' },
  { name: 'lesson', label: 'A lesson', file: 'lesson.md' },
];

/** Opens the sample as a new unsaved file, so that the user may change it freely. */
export async function openSample(extensionUri: Uri, panel: BoardPanel, named: unknown): Promise<void> {
  const sample =
    SAMPLES.find(({ name }) => name === named) ?? (await window.showQuickPick(SAMPLES, { title: 'Open a sample' }));
  if (!sample) return;
  const content = new TextDecoder().decode(
    await workspace.fs.readFile(Uri.joinPath(extensionUri, 'examples', sample.file)),
  );
  const isLesson = sample.file.endsWith('.md');
  const document = await workspace.openTextDocument({ language: isLesson ? 'markdown' : 'fen', content });
  const cursor = new Position(isLesson ? 0 : content.split('\n').findIndex((line) => /^\w/.test(line)), 0);
  // Only the walkthrough passes a name. The sample then opens beside it.
  await window.showTextDocument(document, {
    viewColumn: named ? ViewColumn.Beside : ViewColumn.Active,
    selection: new Selection(cursor, cursor),
  });
  if (sample.name === 'board') panel.show({ document, offset: document.offsetAt(cursor) });
  // This context key ticks off the walkthrough's step.
  await commands.executeCommand('setContext', 'fen.sample', sample.name);
}
