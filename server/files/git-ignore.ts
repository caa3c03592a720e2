import ignore, { type Ignore } from 'ignore';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { patternPath } from './config';
import { decodeWhole } from './encoding';

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

function readIgnoreFile(folder: string): IgnoreFile[] {
  try {
    return [
      { folder, patterns: ignore({ ignorecase: false }).add(decodeWhole(readFileSync(join(folder, '.gitignore')))) },
    ];
  } catch {
    // Like git, take a file that cannot be read for an empty one.
    return [];
  }
}

/** The `.gitignore` files that apply in a folder, up to the root of its repository. */
export class GitIgnores {
  private readonly byFolder = new Map<string, IgnoreFile[]>();

  /** A folder that the user named is searched even if the files above it ignore it. */
  constructor(private readonly named?: string) {}

  ignores(path: string, isFolder: boolean): boolean {
    for (const { folder, patterns } of this.applyingIn(dirname(resolve(path)))) {
      const { ignored, unignored } = patterns.test(patternPath(folder, path) + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** The nearest comes first, since it has the last word. */
  private applyingIn(folder: string): IgnoreFile[] {
    let files = this.byFolder.get(folder);
    if (!files) {
      const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
      const isExempt =
        this.named !== undefined && folder === resolve(this.named) && !isTop && this.ignores(folder, true);
      files = [...readIgnoreFile(folder), ...(isTop || isExempt ? [] : this.applyingIn(dirname(folder)))];
      this.byFolder.set(folder, files);
    }
    return files;
  }
}
