import {
  FileSystemError,
  FileType,
  Range,
  Uri,
  window,
  workspace,
  type QuickPickItem,
  type TextDocument,
} from 'vscode';
import { containerFor, isMarkdown } from '../../core/document';
import {
  RANGE_WANTED,
  parseRange,
  publish,
  stemOf,
  store,
  type Folder,
  type Outcome,
  type PositionRange,
  type Remark,
  type Target,
} from '../../core/publish';
import { counted, textSource } from '../../core/text';
import { fileNameOf, withoutLinks } from '../documents';
import type { Server } from '../language/server';
import { editorsOf } from '../panel/subject';
import { styleFor } from '../settings';
import { folderToSaveIn, refuse, whyNotSaved } from './share';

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

const ifMissing =
  <T>(fallback: T) =>
  (error: unknown): T => {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return fallback;
    throw error;
  };

function folderAt(root: Uri): Folder {
  const uriOf = (path: string): Uri => (path.startsWith('/') ? root.with({ path }) : Uri.joinPath(root, path));
  return {
    read: async (path) => workspace.fs.readFile(uriOf(path)).then(undefined, ifMissing(undefined)),
    write: async (path, bytes) => workspace.fs.writeFile(uriOf(path), bytes),
    async list(path) {
      const entries = await workspace.fs.readDirectory(uriOf(path)).then(undefined, ifMissing([]));
      return entries.filter(([, type]) => type === FileType.File).map(([name]) => name);
    },
    remove: async (path) => workspace.fs.delete(uriOf(path)),
  };
}

function wayBetween(from: Uri, to: Uri): string {
  const [here, there] = [from, to].map(({ path }) => path.split('/').filter(Boolean));
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return (
    '../'.repeat(here.length - shared) +
    there
      .slice(shared)
      .map((name) => `${name}/`)
      .join('')
  );
}

/** Also through a link or in another case, which only the file's times and size give away. */
async function isSameFile(one: Uri, other: Uri): Promise<boolean> {
  const stampOf = (uri: Uri): Thenable<string> =>
    workspace.fs.stat(uri).then(
      ({ ctime, mtime, size }) => `${ctime} ${mtime} ${size}`,
      () => uri.toString(),
    );
  return (await stampOf(one)) === (await stampOf(other));
}

/** Null for all positions, and undefined if the user cancels. */
async function askForRange(): Promise<PositionRange | null | undefined> {
  const answer = await window.showInputBox({
    title: 'Positions on the worksheet',
    prompt: 'Leave this empty for all of them.',
    placeHolder: '7-12',
    validateInput: (text) => (text.trim() === '' || parseRange(text) ? undefined : `Write ${RANGE_WANTED}.`),
  });
  return answer === undefined ? undefined : (parseRange(answer) ?? null);
}

async function reportErrors(document: TextDocument, errors: readonly Remark[]): Promise<void> {
  const [{ line, message }] = errors;
  const more =
    errors.length > 1 ? ` There ${errors.length > 2 ? 'are' : 'is'} ${counted(errors.length - 1, 'more error')}.` : '';
  const text = `Nothing was exported. ${fileNameOf(document.uri)}:${line}: ${message}${more}`;
  if (await window.showErrorMessage(withoutLinks(text), 'Go to Error'))
    await window.showTextDocument(document, { selection: new Range(line - 1, 0, line - 1, 0) });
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
  const range = choice?.target === 'worksheet' ? await askForRange() : null;
  if (!choice || range === undefined) return;

  const [name, home] = [fileNameOf(uri), folderToSaveIn(uri)];
  const check = await server.request('fen/options', { uri: uri.toString() });
  const job = {
    target: choice.target,
    source,
    container,
    name,
    folder: folderAt(home ?? uri),
    check,
    style: styleFor(uri),
    range: range ?? undefined,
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
    await store(outcome, folderAt(Uri.joinPath(out, '..')), fileNameOf(out));
    const warnings = outcome.warnings.slice(0, 1).map(({ line, message }) => ` Line ${line}: ${message}`);
    void window.showInformationMessage(withoutLinks(`Exported ${fileNameOf(out)}.${warnings.join('')}`));
  } catch (error) {
    refuse(`${name} was not exported: ${whyNotSaved(error)}.`);
  }
}
