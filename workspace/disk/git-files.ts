import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';

/** A commit hook's variables point at its own repository, and by relative paths. */
const OF_ONE_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|\w+_PATHSPECS)$/;

/** See `Files.knownToGit`. */
export function pathsKnownToGit(folder: string, onlyBelow = ''): Set<string> | undefined {
  // A repository's settings may name a program as its monitor, and Windows looks for git in the working folder first.
  const settings = ['-C', folder, '-c', 'core.fsmonitor=false'];
  const args = [
    ...settings,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    '--',
    `:(literal,icase)${onlyBelow}`,
  ];
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_ONE_REPOSITORY.test(name)));
  let listing: string;
  try {
    listing = execFileSync('git', args, {
      cwd: dirname(process.execPath),
      env,
      encoding: 'utf8',
      maxBuffer: Infinity,
      timeout: 60_000,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
  } catch {
    return undefined;
  }
  const paths = new Set<string>();
  for (const file of listing.normalize().toLowerCase().split('\0')) {
    for (let path = file; path !== '' && !paths.has(path); path = path.slice(0, Math.max(path.lastIndexOf('/'), 0))) {
      paths.add(path);
    }
  }
  return paths;
}
