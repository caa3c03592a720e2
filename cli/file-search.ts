import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DISK } from '../workspace/disk/disk-files';
import { filesIn, type FolderSearch } from '../workspace/disk/folder-search';
import { uriOf, withForwardSlashes } from '../workspace/disk/paths';
import { UserError } from '../workspace/errors';
import { GitIgnores } from '../workspace/git-ignore';

/** This file turns the paths on the command line, which may be folders or patterns, into a list of files. */

/** Expands a pattern such as `*.pgn`, because the shells of Windows pass `*` and `?` on to the program. */
async function expanded(path: string): Promise<string[]> {
  const [, folder, pattern] = /^((?:[^*?]*\/)?)(.*[*?].*)$/s.exec(withForwardSlashes(path)) ?? [];
  if (pattern === undefined || existsSync(path)) return [path];
  const { escapePath, globSync } = await import('tinyglobby');
  const matches = globSync(pattern.replace(/[^*?]+/g, escapePath), {
    cwd: folder || '.',
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  if (matches.length === 0) throw new UserError('no file matches this pattern');
  return matches.sort().map((match) => join(folder, match));
}

export async function* filesNamed(paths: readonly string[], search: FolderSearch): AsyncGenerator<string> {
  for (const written of paths) {
    try {
      for (const path of await expanded(written)) {
        if (path !== '-' && statSync(path).isDirectory())
          yield* filesIn(path, new GitIgnores(DISK, uriOf(path)), search);
        else yield path;
      }
    } catch (error) {
      search.fail(written, error);
    }
  }
}
