import { FileSystemError, FileType, Uri, workspace } from 'vscode';
import { repositoryAbove, wayBetweenPaths, type Folder } from '../../core/publish';
import type { Platform } from '../contract';

/** The folders that an export reads and writes. */

const ifMissing =
  <T>(fallback: T) =>
  (error: unknown): T => {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return fallback;
    throw error;
  };

function virtualFolder(root: Uri): Folder {
  const uriOf = (path: string): Uri => (path.startsWith('/') ? root.with({ path }) : Uri.joinPath(root, path));
  return {
    read: async (path) => workspace.fs.readFile(uriOf(path)).then(undefined, ifMissing(undefined)),
    realPath: async (path) =>
      workspace.fs.stat(uriOf(path)).then(
        () => uriOf(path).path,
        () => undefined,
      ),
    write: async (path, bytes) => workspace.fs.writeFile(uriOf(path), bytes),
    async list(path) {
      const entries = await workspace.fs.readDirectory(uriOf(path)).then(undefined, ifMissing([]));
      return entries.filter(([, type]) => type & FileType.File).map(([name]) => name);
    },
  };
}

export const folderAt = (root: Uri, { folderOnDisk }: Platform): Folder =>
  root.scheme === 'file' && folderOnDisk ? folderOnDisk(root.fsPath) : virtualFolder(root);

export const wayBetween = (from: Uri, to: Uri): string => wayBetweenPaths(from.path, to.path);

/** The path from `folder` up to the workspace folder, or else to the repository's root, as the preview finds it. */
export async function rootAbove(folder: Uri, platform: Platform): Promise<string> {
  const opened = workspace.getWorkspaceFolder(folder);
  return opened ? wayBetween(folder, opened.uri) : ((await repositoryAbove(folderAt(folder, platform))) ?? '');
}

/** Compares times and size, since a link or a name in another letter case can lead to the same file. */
export async function isSameFile(one: Uri, other: Uri): Promise<boolean> {
  const stampOf = (uri: Uri): Thenable<string> =>
    workspace.fs.stat(uri).then(
      ({ ctime, mtime, size }) => `${ctime} ${mtime} ${size}`,
      () => uri.toString(),
    );
  return (await stampOf(one)) === (await stampOf(other));
}
