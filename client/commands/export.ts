import { Range, Uri, window, type QuickPickItem, type TextDocument } from 'vscode';
import { containerFor, isMarkdown } from '../../core/document';
import { mayReplace, publish, stemOf, store, type Outcome, type Remark, type Target } from '../../core/publish';
import { counted, textSource } from '../../core/text';
import { fileNameOf, withoutLinks } from '../documents';
import type { Server } from '../language/server';
import { editorsOf } from '../panel/subject';
import { styleFor } from '../settings';
import { reportExport } from './export-report';
import { folderAt, isSameFile, rootAbove, wayBetween } from './folders';
import { folderToSaveIn, refuse, whyNotSaved } from './share';
import { askAboutWorksheet } from './worksheet-questions';

const CHOICES: (QuickPickItem & { target: Target; ending: string })[] = [
  { target: 'html', ending: '.html', label: 'Web page', detail: 'One HTML file to send, publish or print' },
  {
    target: 'markdown',
    ending: '-published.md',
    label: 'Markdown with images',
    detail: 'A copy for GitHub or a site generator',
  },
  {
    target: 'worksheet',
    ending: '-worksheet.html',
    label: 'Worksheet',
    detail: 'Six diagrams to a page, and their solutions',
  },
];

async function reportErrors(document: TextDocument, errors: readonly Remark[]): Promise<void> {
  const [{ line, message }] = errors;
  const more =
    errors.length > 1 ? ` There ${errors.length > 2 ? 'are' : 'is'} ${counted(errors.length - 1, 'more error')}.` : '';
  const text = `Nothing was exported. ${fileNameOf(document.uri)}:${line}: ${message}${more}`;
  if (await window.showErrorMessage(withoutLinks(text), 'Go to Error'))
    await window.showTextDocument(document, { selection: new Range(line - 1, 0, line - 1, 0) });
}

/** The save box asks about any file that exists, so people agree to it from habit. */
async function confirmsLoss(out: Uri): Promise<boolean> {
  const detail = 'If the export takes its place, what it holds now is lost.';
  const text = withoutLinks(`${fileNameOf(out)} is no earlier export.`);
  const [keep, replace] = [{ title: 'Keep It', isCloseAffordance: true }, { title: 'Replace It' }];
  return (await window.showWarningMessage(text, { modal: true, detail }, keep, replace)) === replace;
}

function reportRemoved(paths: readonly string[]): void {
  const text = `Removed ${counted(paths.length, 'image')} that no file uses any longer: ${paths.join(', ')}`;
  if (paths.length > 0) void window.showInformationMessage(withoutLinks(text));
}

export async function exportDocument(server: Server, document: TextDocument | undefined): Promise<void> {
  if (!document) return refuse('Open a lesson or a file of positions first.');
  // The walkthrough would take the focus back from the save box.
  const [editor] = editorsOf(document);
  if (editor && editor !== window.activeTextEditor) await window.showTextDocument(document, editor.viewColumn);
  const { uri, languageId } = document;
  const source = textSource(document.getText());
  const container = containerFor(languageId, uri.scheme === 'vscode-notebook-cell' ? '' : uri.path, source);
  const choice = isMarkdown(container) ? await window.showQuickPick(CHOICES, { title: 'Export as' }) : CHOICES.at(-1);
  if (!choice) return;

  const [name, home] = [fileNameOf(uri), folderToSaveIn(uri)];
  const check = await server.request('fen/options', { uri: uri.toString() });
  const style = styleFor(uri);
  const answers =
    choice.target === 'worksheet' ? await askAboutWorksheet({ source, container, check, style }) : { style };
  if (!answers) return;
  const job = {
    target: choice.target,
    source,
    container,
    name,
    folder: folderAt(home ?? uri, server.platform),
    root: await rootAbove(home ?? uri, server.platform),
    check,
    ...answers,
  };
  const publishAt = (out: Uri): Promise<Outcome> =>
    publish({ ...job, out: { name: fileNameOf(out), wayBack: home ? wayBetween(Uri.joinPath(out, '..'), home) : '' } });
  const defaultUri = home && Uri.joinPath(home, stemOf(name) + choice.ending);
  try {
    // A trial, so that nobody chooses a file name in vain.
    const trial = await publishAt(uri);
    if ('errors' in trial) return void reportErrors(document, trial.errors);
    const filters = { [choice.label]: [choice.ending.replace(/.*\./, '')] };
    const out = await window.showSaveDialog({ defaultUri, filters });
    if (!out) return;
    if (await isSameFile(uri, out))
      return refuse('That is the source, which is never overwritten. Choose another name.');
    const outcome = await publishAt(out);
    if ('errors' in outcome) return void reportErrors(document, outcome.errors);
    const folder = folderAt(Uri.joinPath(out, '..'), server.platform);
    if (!(await mayReplace(outcome, folder, fileNameOf(out))) && !(await confirmsLoss(out))) return;
    const removed: string[] = [];
    await store(outcome, folder, fileNameOf(out), (path) => removed.push(path)).finally(() => reportRemoved(removed));
    reportExport(outcome, uri, out);
  } catch (error) {
    refuse(`${name} was not exported: ${whyNotSaved(error)}.`);
  }
}
