import { ProgressLocation, commands, window, workspace, type CancellationToken } from 'vscode';
import type { CheckFilesAnswer } from '../../core/board/messages';
import { counted } from '../../core/words';
import { withoutLinks } from '../documents';
import type { Server } from '../language/server';

const MOST_FAILURES_NAMED = 3;

async function check(server: Server, token: CancellationToken): Promise<CheckFilesAnswer | undefined> {
  try {
    const uris = await workspace.findFiles('**/*.{fen,epd,pgn,md,markdown}', undefined, undefined, token);
    const answer = await server.checkFiles(uris, token);
    return token.isCancellationRequested ? undefined : answer;
  } catch (error) {
    if (token.isCancellationRequested) return undefined;
    throw error;
  }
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

/** The server publishes the diagnostics itself. */
export async function checkWorkspace(server: Server): Promise<void> {
  if (!workspace.workspaceFolders?.length)
    return void window.showInformationMessage('Open a folder to check its files.');
  const progress = { location: ProgressLocation.Notification, title: 'Checking chess positions', cancellable: true };
  const answer = await window.withProgress(progress, (_, token) => check(server, token));
  if (!answer) return;
  if (answer.problems > 0) await commands.executeCommand('workbench.panel.markers.view.focus');
  report(answer);
}
