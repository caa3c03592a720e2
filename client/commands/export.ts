import { Uri, window, workspace, type QuickPickItem, type TextDocument } from 'vscode';
import { containerFor } from '../../core/document';
import { leftovers, lossesOf, publish, stemOf, store, targetsFor, type Outcome, type Target } from '../../core/publish';
import { textSource } from '../../core/text';
import { fileNameOf, withoutLinks } from '../documents';
import type { Server } from '../language/server';
import { editorsOf } from '../panel/subject';
import { styleFor } from '../settings';
import { reportErrors, reportExport } from './export-report';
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

/** Warns that work would be lost. The save dialog's own question comes for any file, so people agree from habit. */
async function askAboutLosses([first, ...others]: readonly string[]): Promise<
  'Choose Another Name' | 'Replace It' | undefined
> {
  const detail = [...others, 'What the export replaces is lost.'].join('\n');
  const text = withoutLinks(first);
  // The harmless choice comes first, because Enter presses the first button.
  return window.showWarningMessage(text, { modal: true, detail }, 'Choose Another Name', 'Replace It');
}

export async function exportDocument(server: Server, document: TextDocument | undefined): Promise<void> {
  if (!document) return refuse('Open a lesson or a file of positions first.');
  // Focus the editor first, or the walkthrough would take the focus away from the save dialog.
  const [editor] = editorsOf(document);
  if (editor && editor !== window.activeTextEditor) await window.showTextDocument(document, editor.viewColumn);
  const { uri, languageId } = document;
  const source = textSource(document.getText());
  const container = containerFor(languageId, uri.scheme === 'vscode-notebook-cell' ? '' : uri.path, source);
  const choices = CHOICES.filter(({ target }) => targetsFor(container).includes(target));
  const choice = choices.length > 1 ? await window.showQuickPick(choices, { title: 'Export as' }) : choices[0];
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
  const filters = { [choice.label]: [choice.ending.replace(/.*\./, '')] };

  async function saveAs(): Promise<void> {
    const out = await window.showSaveDialog({ defaultUri, filters });
    if (!out) return;
    if (await isSameFile(uri, out))
      return refuse('That is the source, which is never overwritten. Choose another name.');
    const outcome = await publishAt(out);
    if ('errors' in outcome) return void reportErrors(uri, outcome.errors);
    const destination = {
      folder: folderAt(Uri.joinPath(out, '..'), server.platform),
      name: fileNameOf(out),
      // An untitled text, a notebook's cell or an old revision is not the file of that name in `home`.
      source: workspace.fs.isWritableFileSystem(uri.scheme) ? await job.folder.realPath(name) : undefined,
    };
    const losses = await lossesOf(outcome, destination);
    if (losses.length > 0) {
      const answer = await askAboutLosses(losses);
      if (answer !== 'Replace It') return answer && saveAs();
    }
    await store(outcome, destination);
    reportExport(outcome, await leftovers(outcome, destination), uri, out);
  }

  try {
    // A dry run finds errors before the user is asked for a file name.
    const trial = await publishAt(uri);
    if ('errors' in trial) return void reportErrors(uri, trial.errors);
    await saveAs();
  } catch (error) {
    refuse(`${name} was not exported: ${whyNotSaved(error)}.`);
  }
}
