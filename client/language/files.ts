import { Uri, workspace, type CancellationToken } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { toBase64 } from '../../core/text';
import { LIST_FILES, type EditorRequests } from '../../protocol/server';
import { findAllFiles } from '../commands/find-files';

/** Virtual file systems fail in many ways on a path outside them, so any failure counts as "no such file". */
async function stampOf(uri: Uri): Promise<string> {
  if (workspace.fs.isWritableFileSystem(uri.scheme) === undefined) return '';
  return workspace.fs.stat(uri).then(
    ({ size, mtime }) => `${size} ${mtime}`,
    () => '',
  );
}

const ANSWERS: { [M in keyof EditorRequests]: (uri: Uri, text: string) => Promise<EditorRequests[M]> } = {
  'fen/stamp': stampOf,
  'fen/writeFile': async (uri, text) => workspace.fs.writeFile(uri, new TextEncoder().encode(text)).then(() => null),
  'fen/readFile': async (uri) => ((await stampOf(uri)) ? toBase64(await workspace.fs.readFile(uri)) : null),
};

/** Answers the server's requests for files that it cannot read from a disk. */
export function answerForFiles(client: BaseLanguageClient): void {
  for (const [method, answer] of Object.entries(ANSWERS)) {
    client.onRequest(method, ({ uri, text = '' }: { uri: string; text?: string }) => answer(Uri.parse(uri), text));
  }
  client.onRequest(LIST_FILES, async (token: CancellationToken) => (await findAllFiles(token)).map(String));
}
