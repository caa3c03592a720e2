import type { CancellationToken, Connection, Diagnostic } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { CHECK_FILES_REQUEST, type CheckFilesAnswer } from '../../core/board/messages';
import { containerFor, languageOfPath } from '../../core/document/languages';
import { LEVELS } from '../../core/rules/rule';
import { MOST_DIAGNOSTICS, toDiagnostic, withRemainder } from '../diagnostics';
import type { Documents } from '../documents';
import { checkFile } from '../files/check-file';
import { Configs } from '../files/config';
import { requireRegularFile } from '../files/descriptors';
import { reasonOf } from '../files/errors';
import { GitIgnores } from '../files/git-ignore';
import { Source } from '../files/source';
import { Slices } from '../slices';

/** "FEN: Check Workspace": diagnostics for files that are not open. */
export function serveCheckFiles(connection: Connection, documents: Documents): void {
  /** The files of the last check. One that is opened and closed again gets its diagnostics back. */
  let checked = new Set<string>();

  /** Publishes a file's diagnostics and counts its problems; undefined if the file is ignored. */
  async function check(uri: string, configs: Configs, token?: CancellationToken): Promise<number | undefined> {
    const { fsPath } = URI.parse(uri);
    const settings = await documents.settingsFor(uri, configs);
    if (settings.isIgnored) return undefined;
    const byLevel: Diagnostic[][] = LEVELS.map(() => []);
    const slices = new Slices();
    requireRegularFile(fsPath);
    const source = new Source(fsPath);
    let total = 0;
    try {
      for (const found of checkFile(source, containerFor(languageOfPath(fsPath) ?? 'fen', fsPath), settings)) {
        total += found.length;
        for (const { problem, level, lines } of found) {
          const kept = byLevel[LEVELS.indexOf(level)];
          if (kept.length < MOST_DIAGNOSTICS) kept.push(toDiagnostic(uri, problem, level, lines));
        }
        if (slices.isUsedUp) await slices.next();
        if (token?.isCancellationRequested) return undefined;
      }
    } finally {
      source.close();
    }
    const diagnostics = withRemainder(byLevel.flat().slice(0, MOST_DIAGNOSTICS), total);
    if (!documents.isOpen(uri)) await connection.sendDiagnostics({ uri, diagnostics });
    return total;
  }

  connection.onRequest(CHECK_FILES_REQUEST, async ({ uris }: { uris: string[] }, token): Promise<CheckFilesAnswer> => {
    for (const uri of checked) if (!documents.isOpen(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
    checked = new Set();
    const answer: CheckFilesAnswer = { checked: 0, problems: 0, failures: [] };
    const gitIgnores = new GitIgnores();
    const configs = new Configs();
    for (const uri of uris) {
      const { fsPath } = URI.parse(uri);
      if (token.isCancellationRequested || gitIgnores.ignores(fsPath, false)) continue;
      try {
        const problems = await check(uri, configs, token);
        if (problems === undefined) continue;
        checked.add(uri);
        answer.checked++;
        answer.problems += problems;
      } catch (error) {
        answer.failures.push(`${fsPath}: ${reasonOf(error)}`);
      }
    }
    return answer;
  });

  documents.onClosed = (uri): void => {
    if (checked.has(uri)) check(uri, new Configs()).catch((error) => documents.log(error));
  };
}
