import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { isIgnoredBy } from '../config';
import type { Configs } from '../configs';
import type { GitIgnores } from '../git-ignore';
import { uriOf } from './paths';

export type Fail = (path: string, error: unknown) => void;

export interface FolderSearch {
  configs: Configs;
  fail: Fail;
  /** If this is given, `found` collects the files of unchecked kinds that pass `isOfInterest` and are not ignored. */
  others?: { isOfInterest: (path: string) => boolean; found: string[] };
}

/** A link to a pipe is skipped, since opening it would wait for ever. A broken link counts, so that it is reported. */
const isFileOrLinkToOne = (entry: Dirent, path: string): boolean =>
  entry.isFile() || (entry.isSymbolicLink() && (!existsSync(path) || statSync(path).isFile()));

/** Yields the files to check in and below a folder. Links to folders are not followed, since they may form a loop. */
export async function* filesIn(folder: string, gitIgnores: GitIgnores, search: FolderSearch): AsyncGenerator<string> {
  const { configs, fail, others } = search;
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    return fail(folder, error);
  }
  for (const entry of entries) {
    const path = join(folder, entry.name);
    const uri = uriOf(path);
    if (entry.isDirectory()) {
      if (entry.name !== '.git' && !(await gitIgnores.ignores(uri, true))) yield* filesIn(path, gitIgnores, search);
    } else if (await configs.isSearched(uri)) {
      if (isFileOrLinkToOne(entry, path) && !(await gitIgnores.ignores(uri, false))) yield path;
    } else if (entry.isFile() && others?.isOfInterest(path) && !(await gitIgnores.ignores(uri, false))) {
      if (!isIgnoredBy(await configs.nearest(uri).catch(() => undefined), uri)) others.found.push(path);
    }
  }
}
