import { FilePermission, RelativePattern, languages, workspace, type TextDocument } from 'vscode';
import type { Platform } from './contract';

export const READ_ONLY = 'This file is read-only, so the board cannot edit it.';

function matchesSetting(document: TextDocument, setting: 'readonlyInclude' | 'readonlyExclude'): boolean {
  const globs = workspace.getConfiguration('files', document.uri).get<Record<string, boolean>>(setting) ?? {};
  const folder = workspace.getWorkspaceFolder(document.uri);
  const patterns = Object.keys(globs)
    .filter((glob) => globs[glob])
    .flatMap((glob) => (folder ? [glob, new RelativePattern(folder, glob)] : [glob]));
  return patterns.some((pattern) => languages.match({ pattern }, document) > 0);
}

async function isProtected({ uri }: TextDocument, { isProtectedOnDisk }: Platform): Promise<boolean> {
  if (uri.scheme === 'file' && isProtectedOnDisk) return isProtectedOnDisk(uri.fsPath);
  return workspace.fs.stat(uri).then(
    ({ permissions = 0 }) => (permissions & FilePermission.Readonly) !== 0,
    () => false,
  );
}

/** VS Code has no API for read-only files, so this makes the editor's own tests: file system, settings, permissions. */
export async function isReadOnly(document: TextDocument, platform: Platform): Promise<boolean> {
  const { scheme } = document.uri;
  if (scheme === 'untitled' || scheme === 'vscode-notebook-cell') return false;
  if (workspace.fs.isWritableFileSystem(scheme) !== true) return true;
  if (matchesSetting(document, 'readonlyInclude') && !matchesSetting(document, 'readonlyExclude')) return true;
  return isProtected(document, platform);
}
