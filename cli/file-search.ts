import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import type { Configs } from '../workspace/configs';
import { DISK } from '../workspace/disk/disk-files';
import { uriOf, withForwardSlashes } from '../workspace/disk/paths';
import { UserError } from '../workspace/errors';
import { GitIgnores } from '../workspace/git-ignore';

/** From the paths on the command line to files. */

export type Fail = (path: string, error: unknown) => void;

/** A link may lead to a pipe, which would wait for ever. One that leads nowhere is opened, so that it is reported. */
const isFileOrLinkToOne = (entry: Dirent, path: string): boolean =>
  entry.isFile() || (entry.isSymbolicLink() && (!existsSync(path) || statSync(path).isFile()));

/** Links to folders are not followed, since they may form a loop. */
async function* filesIn(folder: string, gitIgnores: GitIgnores, configs: Configs, fail: Fail): AsyncGenerator<string> {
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

/** Windows' shells leave `*` and `?` to the program. */
function expanded(path: string): string[] {
  const [, folder, pattern] = /^((?:[^*?]*\/)?)(.*[*?].*)$/s.exec(withForwardSlashes(path)) ?? [];
  if (pattern === undefined || existsSync(path)) return [path];
  const matches = globSync(pattern.replace(/[^*?]+/g, escapePath), {
    cwd: folder || '.',
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  if (matches.length === 0) throw new UserError('no file matches this pattern');
  return matches.sort().map((match) => join(folder, match));
}

export async function* filesNamed(paths: readonly string[], configs: Configs, fail: Fail): AsyncGenerator<string> {
  for (const written of paths) {
    try {
      for (const path of expanded(written)) {
        if (path !== '-' && statSync(path).isDirectory())
          yield* filesIn(path, new GitIgnores(DISK, uriOf(path)), configs, fail);
        else yield path;
      }
    } catch (error) {
      fail(written, error);
    }
  }
}
