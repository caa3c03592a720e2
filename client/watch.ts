import { Disposable, commands, window, workspace, type TextDocument, type TextDocumentChangeEvent } from 'vscode';
import { isContent, mayBeChecked, mayHoldChess } from './documents';
import { CONFIG_FILES } from './includes';

/** Documents are examined only after this long a pause in the typing, since `mayHoldChess` reads a whole document. */
const PAUSE_MS = 200;

/** The manifest's `when` clauses look for `resourcePath` in this list. By scheme, that is `path` or `fsPath`. */
function publishPathsWithChess(): void {
  const documents = window.visibleTextEditors.map(({ document }) => document).filter(isContent);
  const paths = documents.filter(mayHoldChess).flatMap(({ uri }) => [uri.path, uri.fsPath]);
  void commands.executeCommand('setContext', 'fen.pathsWithChess', paths);
}

/** Calls `check` for each document that is due for checking and may hold chess, with the latest edit of any file. */
export function watchDocuments(
  check: (document: TextDocument, lastEdit?: TextDocumentChangeEvent) => void,
): Disposable {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastEdit: TextDocumentChangeEvent | undefined;
  function survey(): void {
    publishPathsWithChess();
    for (const document of workspace.textDocuments.filter(isContent))
      void mayBeChecked(document).then((isDue) => isDue && check(document, lastEdit));
  }
  function surveyAfter(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(survey, delay);
  }
  surveyAfter(0);
  const configs = workspace.createFileSystemWatcher(CONFIG_FILES);
  return Disposable.from(
    configs,
    configs.onDidCreate(() => surveyAfter(0)),
    configs.onDidChange(() => surveyAfter(0)),
    workspace.onDidOpenTextDocument(() => surveyAfter(0)),
    window.onDidChangeVisibleTextEditors(() => surveyAfter(0)),
    workspace.onDidChangeTextDocument((edit) => {
      if (!isContent(edit.document)) return;
      if (edit.contentChanges.length > 0) lastEdit = edit;
      surveyAfter(PAUSE_MS);
    }),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('fen.checkLanguages') && surveyAfter(0)),
    { dispose: () => clearTimeout(timer) },
  );
}
