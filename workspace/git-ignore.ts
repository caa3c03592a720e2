import ignore, { type Ignore } from 'ignore';
import { Utils, type URI } from 'vscode-uri';
import { decodeWhole } from '../core/text';
import type { Files } from './files';
import { isWithin, parentOf, pathWithin } from './uris';

interface IgnoreFile {
  folder: URI;
  patterns: Ignore;
}

/** The rules that decide which entries of one folder are ignored. */
interface FolderRules {
  /** The folder itself is ignored, and so is all in it. */
  isIgnored: boolean;
  /** The nearest ignore file comes first, since its patterns overrule those of the folders above. */
  ignoreFiles: IgnoreFile[];
  /** Git's own answer, which also knows tracked files and the user's global patterns. It overrules the ignore files. */
  known?: { root: URI; paths: Set<string> };
}

function isIgnoredIn({ isIgnored, ignoreFiles, known }: FolderRules, entry: URI, isFolder: boolean): boolean {
  if (known) return !known.paths.has(pathWithin(known.root, entry).normalize().toLowerCase());
  if (isIgnored) return true;
  for (const { folder, patterns } of ignoreFiles) {
    const { ignored, unignored } = patterns.test(pathWithin(folder, entry) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/**
 * Adds an exception for the folder `inner` to an outer ignore file's patterns. Without it, the `ignore` library would
 * skip the folder's contents even after a nearer file has admitted the folder with `!folder`.
 */
function admitting(inner: URI, file: IgnoreFile): IgnoreFile {
  const path = `${pathWithin(file.folder, inner)}/`;
  if (!file.patterns.ignores(path)) return file;
  const exception = `!/${path.replace(/[\\*?[\]]/g, '\\$&')}`;
  return { ...file, patterns: ignore({ ignorecase: false }).add(file.patterns).add(exception) };
}

/** Which files git ignores. Without git or a repository, the `.gitignore` files are read in its place. */
export class GitIgnores {
  private readonly rulesByFolder = new Map<string, Promise<FolderRules>>();

  /** A folder that the user `named` is searched even if it is ignored. */
  constructor(
    private readonly files: Files,
    private readonly named?: URI,
  ) {}

  async ignores(entry: URI, isFolder: boolean): Promise<boolean> {
    return isIgnoredIn(await this.rulesOf(Utils.dirname(entry)), entry, isFolder);
  }

  private rulesOf(folder: URI): Promise<FolderRules> {
    const rules = this.rulesByFolder.get(folder.toString()) ?? this.readRules(folder);
    this.rulesByFolder.set(folder.toString(), rules);
    return rules;
  }

  private async readIgnoreFile(folder: URI, name: string): Promise<IgnoreFile[]> {
    // Like git, take a file that cannot be read for an empty one.
    const bytes = await this.files.read(Utils.joinPath(folder, name)).catch(() => undefined);
    return bytes ? [{ folder, patterns: ignore({ ignorecase: false }).add(decodeWhole(bytes)) }] : [];
  }

  private async readRepository(root: URI, own: IgnoreFile[]): Promise<FolderRules> {
    const { named } = this;
    const onlyBelow = named && isWithin(root, named) ? pathWithin(root, named) || undefined : undefined;
    const paths = await this.files.knownToGit(root, onlyBelow);
    const excluded = await this.readIgnoreFile(root, '.git/info/exclude');
    return { isIgnored: false, ignoreFiles: [...own, ...excluded], known: paths && { root, paths } };
  }

  private async readRules(folder: URI): Promise<FolderRules> {
    const own = await this.readIgnoreFile(folder, '.gitignore');
    if (await this.files.stamp(Utils.joinPath(folder, '.git'))) return this.readRepository(folder, own);
    const parent = parentOf(folder);
    if (!parent) return { isIgnored: false, ignoreFiles: own };
    const outer = await this.rulesOf(parent);
    const isIgnored = isIgnoredIn(outer, folder, true);
    const matchesPattern = isIgnoredIn({ ...outer, known: undefined }, folder, true);
    if (folder.toString() === this.named?.toString() && (isIgnored || matchesPattern))
      return { isIgnored: false, ignoreFiles: own };
    const inherited = outer.ignoreFiles.map((file) => admitting(folder, file));
    return { isIgnored, ignoreFiles: [...own, ...inherited], known: outer.known };
  }
}
