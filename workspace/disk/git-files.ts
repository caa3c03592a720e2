import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';

/**
 * Git sets these environment variables for a commit hook. They would point our call at the hook's repository, so they
 * are removed.
 */
const REPOSITORY_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|\w+_PATHSPECS)$/;

/** Asks git which files below a folder it tracks or would add. `Files.knownToGit` describes the result. */
export function pathsKnownToGit(folder: string, onlyBelow = ''): Set<string> | undefined {
  // Run no program from the repository: its settings may name an fsmonitor, and Windows looks for git in `cwd` first.
  const settings = ['-C', folder, '-c', 'core.fsmonitor=false'];
  const command = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const args = [...settings, ...command, '--', `:(literal,icase)${onlyBelow}`];
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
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
