import type { Connection, InitializeParams } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { LIST_FILES } from '../protocol/server';
import { Configs } from '../workspace/configs';
import type { Files } from '../workspace/files';
import { GitIgnores } from '../workspace/git-ignore';
import type { Host } from './host';
import { asObject } from './settings';

/** Gives the URIs of the workspace's files that `fen check` would take. */
export type FileLister = () => Promise<string[]>;

export function fileLister(connection: Connection, host: Host, files: Files, params: InitializeParams): FileLister {
  const { initializationOptions, workspaceFolders, rootUri } = params;

  async function fromEditor(): Promise<string[]> {
    const [configs, gitIgnores] = [new Configs(files), new GitIgnores(files)];
    const found: string[] = [];
    for (const uri of await connection.sendRequest<string[]>(LIST_FILES)) {
      const file = URI.parse(uri);
      if ((await configs.isSearched(file)) && !(await gitIgnores.ignores(file, false))) found.push(uri);
    }
    return found.sort();
  }

  async function fromDisk(): Promise<string[]> {
    const folders = (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).map((uri) =>
      URI.parse(uri),
    );
    const found = new Set<string>();
    for (const folder of folders.filter(({ scheme }) => scheme === 'file'))
      for await (const file of host.filesIn?.(folder, new Configs(files)) ?? []) found.add(file.toString());
    return [...found];
  }

  return asObject(initializationOptions).readsFiles ? fromEditor : fromDisk;
}
