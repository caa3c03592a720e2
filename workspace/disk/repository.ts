import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** The root of the git repository that holds a folder. */
export function repositoryOf(folder: string): string | undefined {
  const here = resolve(folder);
  if (existsSync(join(here, '.git'))) return here;
  return dirname(here) === here ? undefined : repositoryOf(dirname(here));
}

let workingRepository: { root: string | undefined } | undefined;

/** GitHub reads paths from the root of the repository. A file outside that of the working folder keeps its path. */
export function pathInRepository(file: string): string {
  const { root } = (workingRepository ??= { root: repositoryOf('.') });
  const path = root === undefined ? file : relative(root, file);
  return isAbsolute(path) || path.startsWith(`..${sep}`) ? file : path;
}
