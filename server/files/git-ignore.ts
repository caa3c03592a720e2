import { existsSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { readRegularFile } from '../../cli/disk/descriptors';
import { pathsKnownToGit } from '../../cli/disk/git-files';
import { patternPath } from '../../cli/disk/paths';

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

/** What decides about the entries of one folder. */
interface Scope {
  /** The folder itself is ignored, and so is all in it. */
  isIgnored: boolean;
  /** The nearest comes first, since it has the last word. */
  files: IgnoreFile[];
  /** Git's own answer, which also knows tracked files and the user's global patterns. It overrules `files`. */
  known?: { folder: string; paths: Set<string> };
}

function readIgnoreFile(folder: string, name: string): IgnoreFile[] {
  try {
    return [{ folder, patterns: ignore({ ignorecase: false }).add(decodeWhole(readRegularFile(join(folder, name)))) }];
  } catch {
    // Like git, take a file that cannot be read for an empty one.
    return [];
  }
}

function isIgnoredIn({ isIgnored, files, known }: Scope, path: string, isFolder: boolean): boolean {
  if (known) return !known.paths.has(patternPath(known.folder, path).normalize());
  if (isIgnored) return true;
  for (const { folder, patterns } of files) {
    const { ignored, unignored } = patterns.test(patternPath(folder, path) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The library would go on ignoring all in a folder that a nearer file has taken back in. */
function admitting(inner: string, file: IgnoreFile): IgnoreFile {
  const path = `${patternPath(file.folder, inner)}/`;
  if (!file.patterns.ignores(path)) return file;
  const exception = `!/${path.replace(/[\\*?[\]]/g, '\\$&')}`;
  return { ...file, patterns: ignore({ ignorecase: false }).add(file.patterns).add(exception) };
}

/** Which files git ignores. Without git or a repository, the `.gitignore` files are read in its place. */
export class GitIgnores {
  private readonly scopes = new Map<string, Scope>();
  private readonly named: string | undefined;

  /** A folder that the user named is searched even if it is ignored. */
  constructor(named?: string) {
    this.named = named && resolve(named);
  }

  ignores(path: string, isFolder: boolean): boolean {
    return isIgnoredIn(this.scopeOf(dirname(resolve(path))), path, isFolder);
  }

  private scopeOf(folder: string): Scope {
    const scope = this.scopes.get(folder) ?? this.readScope(folder);
    this.scopes.set(folder, scope);
    return scope;
  }

  private readScope(folder: string): Scope {
    const own = readIgnoreFile(folder, '.gitignore');
    if (existsSync(join(folder, '.git'))) {
      const isAboveNamed = this.named?.startsWith(folder + sep);
      const paths = pathsKnownToGit(folder, isAboveNamed ? patternPath(folder, this.named ?? '') : undefined);
      const files = [...own, ...readIgnoreFile(folder, '.git/info/exclude')];
      return { isIgnored: false, files, known: paths && { folder, paths } };
    }
    if (dirname(folder) === folder) return { isIgnored: false, files: own };
    const outer = this.scopeOf(dirname(folder));
    const isIgnored = isIgnoredIn(outer, folder, true);
    const isExempt = folder === this.named && (isIgnored || isIgnoredIn({ ...outer, known: undefined }, folder, true));
    if (isExempt) return { isIgnored: false, files: own };
    return { isIgnored, files: [...own, ...outer.files.map((file) => admitting(folder, file))], known: outer.known };
  }
}
