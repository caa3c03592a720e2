import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** The root of the git repository that holds a folder. */
function repositoryOf(folder: string): string | undefined {
  const here = resolve(folder);
  if (existsSync(join(here, '.git'))) return here;
  return dirname(here) === here ? undefined : repositoryOf(dirname(here));
}

let workingRepository: { root: string | undefined } | undefined;

/** GitHub reads paths from the root of the repository. A file outside the current repository keeps its path. */
export function pathInRepository(file: string): string {
  workingRepository ??= { root: repositoryOf('.') };
  const { root } = workingRepository;
  const path = root === undefined ? file : relative(root, file);
  return isAbsolute(path) || path.startsWith(`..${sep}`) ? file : path;
}
