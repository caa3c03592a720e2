import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import type { Configs } from '../configs';
import type { GitIgnores } from '../git-ignore';
import { uriOf } from './paths';

export type Fail = (path: string, error: unknown) => void;

/** A link may lead to a pipe, which would wait for ever. One that leads nowhere is opened, so that it is reported. */
const isFileOrLinkToOne = (entry: Dirent, path: string): boolean =>
  entry.isFile() || (entry.isSymbolicLink() && (!existsSync(path) || statSync(path).isFile()));

/** The files that are checked unasked. Links to folders are not followed, since they may form a loop. */
export async function* filesIn(
  folder: string,
  gitIgnores: GitIgnores,
  configs: Configs,
  fail: Fail,
): AsyncGenerator<string> {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    return fail(folder, error);
  }
  for (const entry of entries) {
    const path = join(folder, entry.name);
    const isFolder = entry.isDirectory();
    const isWanted = isFolder
      ? entry.name !== '.git'
      : (await configs.isSearched(uriOf(path))) && isFileOrLinkToOne(entry, path);
    if (!isWanted || (await gitIgnores.ignores(uriOf(path), isFolder))) continue;
    if (isFolder) yield* filesIn(path, gitIgnores, configs, fail);
    else yield path;
  }
}
