import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderWith } from '../../test/support/folders';

/** The release that had no repair search. */
const COMMIT = 'b1e7870';

/** Builds that release's command line from the git history, and returns its path. */
export function buildReleasedCli(): string {
  const folder = folderWith({});
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', COMMIT], { maxBuffer: Infinity }),
  });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  execFileSync('npx', ['tsx', 'scripts/build.ts', 'cli'], { cwd: folder });
  return join(folder, 'dist/cli.js');
}
