import type { CancellationToken, Connection, Diagnostic } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { checkText, containerFor } from '../../core/document';
import { LEVELS, type Level, type Rule } from '../../core/rules';
import type { CheckFilesAnswer } from '../../protocol/server';
import { Configs } from '../../workspace/configs';
import { reasonOf } from '../../workspace/errors';
import { GitIgnores } from '../../workspace/git-ignore';
import { MOST_DIAGNOSTICS, toDiagnostic, withinLimit } from '../diagnostics';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { onRequest } from '../requests';
import type { Settings } from '../settings';
import { Slices, forEachBlock } from '../slices';

/** The Problems panel does not list hints. */
const isListed = (level: Level | undefined): boolean => level !== undefined && level !== 'hint';

async function countInOpen(document: OpenDocument, token: CancellationToken): Promise<number> {
  const listed = (problems: readonly { rule: Rule }[]): number =>
    problems.filter(({ rule }) => isListed(document.levels.get(rule))).length;
  let count = 0;
  await forEachBlock(document, token, (block) => {
    const problems = block.problems ?? document.check(block);
    count += listed(problems);
  });
  return count + listed([...document.duplicates.values()].flat());
}

interface FileDiagnostics {
  diagnostics: Diagnostic[];
  listed: number;
}

/** Checks a file that is not open in the editor. The result is undefined if the check was cancelled. */
async function checkClosed(
  { files, timers }: Documents,
  uri: string,
  settings: Settings,
  token?: CancellationToken,
): Promise<FileDiagnostics | undefined> {
  const file = URI.parse(uri);
  const byLevel: Diagnostic[][] = LEVELS.map(() => []);
  const slices = new Slices(timers);
  const source = await files.open(file);
  let [total, listed] = [0, 0];
  try {
    for (const found of checkText(source, containerFor(undefined, file.path, source), settings)) {
      total += found.length;
      for (const { problem, level, lines } of found) {
        const kept = byLevel[LEVELS.indexOf(level)];
        if (kept.length < MOST_DIAGNOSTICS) kept.push(toDiagnostic(uri, problem, level, lines));
        listed += Number(isListed(level));
      }
      if (slices.isUsedUp) await slices.next();
      if (token?.isCancellationRequested) return undefined;
    }
  } finally {
    source.close();
  }
  return { diagnostics: withinLimit(byLevel.flat(), total), listed };
}

/** "FEN: Check Workspace": diagnostics for files that are not open. The client asks again whenever files change. */
export function serveCheckFiles(connection: Connection, documents: Documents): void {
  const { files } = documents;
  /** The files of the last check. The stamp tells whether one must be read again; an open file has none. */
  const known = new Map<string, { stamp?: string; listed: number }>();

  function publish(uri: string, diagnostics: Diagnostic[]): void {
    if (!documents.isOpen(uri)) documents.publish({ uri, diagnostics });
  }

  function forget(uri: string): void {
    if (known.delete(uri)) publish(uri, []);
  }

  /** Checks a file and counts its problems. The result is undefined if the file is ignored, or on cancellation. */
  async function check(uri: string, configs: Configs, token?: CancellationToken): Promise<number | undefined> {
    const settings = await documents.settingsFor(uri, configs);
    if (settings.isIgnored) return undefined;
    const document = await documents.configured(uri);
    if (document && token) {
      known.set(uri, { listed: 0 });
      return countInOpen(document, token);
    }
    const stamp = JSON.stringify([
      await files.stamp(URI.parse(uri)),
      settings.rules,
      settings.variant,
      settings.notation,
    ]);
    if (known.get(uri)?.stamp === stamp) return known.get(uri)?.listed;
    const checked = await checkClosed(documents, uri, settings, token);
    if (!checked) return undefined;
    known.set(uri, { stamp, listed: checked.listed });
    publish(uri, checked.diagnostics);
    return checked.listed;
  }

  onRequest(connection, 'fen/checkFiles', async ({ uris }, token) => {
    const answer: CheckFilesAnswer = { checked: 0, problems: 0, failures: [] };
    const gitIgnores = new GitIgnores(files);
    const configs = new Configs(files);
    const gone = new Set(known.keys());
    for (const uri of uris) {
      const file = URI.parse(uri);
      if (token.isCancellationRequested) return answer;
      try {
        const isWanted = (await configs.isSearched(file)) && !(await gitIgnores.ignores(file, false));
        const problems = isWanted ? await check(uri, configs, token) : undefined;
        if (problems === undefined) continue;
        gone.delete(uri);
        answer.checked++;
        answer.problems += problems;
      } catch (error) {
        answer.failures.push(`${file.fsPath}: ${reasonOf(error)}`);
      }
    }
    gone.forEach(forget);
    return answer;
  });

  // Closing a file clears its diagnostics, so a file of the workspace check is checked again from the disk.
  documents.onClosed = (uri): void => {
    if (known.delete(uri)) check(uri, new Configs(files)).catch(() => forget(uri));
  };
}
