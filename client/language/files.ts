import { Uri, workspace } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { toBase64 } from '../../core/text';
import type { EditorRequests } from '../../protocol/server';

/** A virtual file system may refuse in many ways what lies outside it, so any failure means that nothing is there. */
async function stampOf(uri: Uri): Promise<string> {
  if (workspace.fs.isWritableFileSystem(uri.scheme) === undefined) return '';
  return workspace.fs.stat(uri).then(
    ({ size, mtime }) => `${size} ${mtime}`,
    () => '',
  );
}

const ANSWERS: { [M in keyof EditorRequests]: (uri: Uri) => Promise<EditorRequests[M]> } = {
  'fen/stamp': stampOf,
  'fen/readFile': async (uri) => ((await stampOf(uri)) ? toBase64(await workspace.fs.readFile(uri)) : null),
};

/** Reads for the server the files that are on no disk of its own. */
export function answerForFiles(client: BaseLanguageClient): void {
  for (const [method, answer] of Object.entries(ANSWERS)) {
    client.onRequest(method, ({ uri }: { uri: string }) => answer(Uri.parse(uri)));
  }
}
