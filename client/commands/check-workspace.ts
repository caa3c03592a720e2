import {
  CancellationTokenSource,
  Disposable,
  FileType,
  ProgressLocation,
  commands,
  window,
  workspace,
  type CancellationToken,
  type Uri,
} from 'vscode';
import { SEARCHED_EXTENSIONS, isSearchedFor } from '../../core/document';
import { counted } from '../../core/text';
import type { CheckFilesAnswer } from '../../protocol/server';
import { fileNameOf, withoutLinks } from '../documents';
import { hasInclude, mayInclude } from '../includes';
import type { Server } from '../language/server';
import { NEVER_SEARCHED, findAllFiles } from './find-files';

const MOST_FAILURES_NAMED = 3;
/** The check waits this long after a file changes, because a checkout or a rename changes many files at once. */
const SETTLE_MS = 300;

const AFFECTS_CHECK = new RegExp(`\\.(?:${SEARCHED_EXTENSIONS.join('|')}|gitignore|fenrc\\.json)$`, 'i');

const isNeverChecked = (uri: Uri): boolean =>
  workspace
    .asRelativePath(uri, false)
    .split('/')
    .some((name) => NEVER_SEARCHED.includes(name));

const isFolder = (uri: Uri): Thenable<boolean> =>
  workspace.fs.stat(uri).then(
    ({ type }) => type === FileType.Directory,
    () => false,
  );

async function includesOtherFiles(files: readonly Uri[]): Promise<boolean> {
  const configs = files.filter((uri) => fileNameOf(uri) === '.fenrc.json');
  const roots = workspace.workspaceFolders ?? [];
  return (await Promise.all([...configs.map(hasInclude), ...roots.map(({ uri }) => mayInclude(uri))])).includes(true);
}

function report({ checked, problems, failures }: CheckFilesAnswer): void {
  const summary = `Checked ${counted(checked, 'file')} and found ${counted(problems, 'problem')}.`;
  if (failures.length === 0) return void window.showInformationMessage(summary);
  const named =
    failures.slice(0, MOST_FAILURES_NAMED).join('; ') + (failures.length > MOST_FAILURES_NAMED ? '; …' : '');
  void window.showWarningMessage(
    `${summary} ${counted(failures.length, 'file')} could not be checked: ${withoutLinks(named)}`,
  );
}

/** Checks the workspace's files, and again whenever they change. The server publishes the diagnostics. */
export class WorkspaceCheck implements Disposable {
  private files: Uri[] = [];
  private takesAnyFile = false;
  private watchers: Disposable | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<unknown> = Promise.resolve();
  private readonly lifetime = new CancellationTokenSource();

  constructor(private readonly server: Server) {}

  async run(): Promise<void> {
    if (!workspace.workspaceFolders?.length)
      return void window.showInformationMessage('Open a folder to check its files.');
    this.watchers ??= this.watch();
    const progress = { location: ProgressLocation.Notification, title: 'Checking chess positions', cancellable: true };
    const answer = await window.withProgress(progress, (_, token) => this.checkInTurn(token));
    if (!answer) return this.stopWatching();
    if (answer.problems > 0) await commands.executeCommand('workbench.panel.markers.view.focus');
    report(answer);
  }

  dispose(): void {
    this.lifetime.cancel();
    this.stopWatching();
  }

  private stopWatching(): void {
    clearTimeout(this.timer);
    this.watchers?.dispose();
    this.watchers = undefined;
  }

  private checkInTurn(token: CancellationToken): Promise<CheckFilesAnswer | undefined> {
    const done = this.running.then(() => this.check(token));
    this.running = done.catch(() => undefined);
    return done;
  }

  private async check(token: CancellationToken): Promise<CheckFilesAnswer | undefined> {
    try {
      const found = (await findAllFiles(token)).filter((uri) => !isNeverChecked(uri));
      // An `include` in a `.fenrc.json` may name any file, so the server then gets them all and picks.
      this.takesAnyFile = await includesOtherFiles(found);
      this.files = found.filter(({ path }) => this.takesAnyFile || isSearchedFor(path));
      const answer = await this.server.request('fen/checkFiles', { uris: this.files.map(String) }, token);
      return token.isCancellationRequested ? undefined : answer;
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  }

  private watch(): Disposable {
    const checkSoon = (): void => {
      clearTimeout(this.timer);
      // A failure of this automatic check is not reported. The user sees it on next asking for a check.
      this.timer = setTimeout(() => this.checkInTurn(this.lifetime.token).catch(() => undefined), SETTLE_MS);
    };
    const when = (matters: (uri: Uri) => boolean | Thenable<boolean>) => async (uri: Uri) => {
      if (!isNeverChecked(uri) && (this.takesAnyFile || AFFECTS_CHECK.test(uri.path) || (await matters(uri))))
        checkSoon();
    };
    // A folder that is moved or deleted is reported without the files in it.
    const heldFiles = (folder: Uri): boolean => this.files.some(({ path }) => path.startsWith(`${folder.path}/`));
    const watcher = workspace.createFileSystemWatcher('**');
    return Disposable.from(
      watcher,
      watcher.onDidChange(when(() => false)),
      watcher.onDidCreate(when(isFolder)),
      watcher.onDidDelete(when(heldFiles)),
      workspace.onDidChangeWorkspaceFolders(checkSoon),
      workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('fen') && checkSoon()),
      this.server.onDidStart(checkSoon),
    );
  }
}
