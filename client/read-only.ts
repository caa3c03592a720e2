import { access, constants, stat } from 'node:fs/promises';
import { FilePermission, RelativePattern, languages, workspace, type TextDocument } from 'vscode';

export const READ_ONLY = 'This file is read-only, so the board cannot edit it.';

function matchesSetting(document: TextDocument, setting: 'readonlyInclude' | 'readonlyExclude'): boolean {
  const globs = workspace.getConfiguration('files', document.uri).get<Record<string, boolean>>(setting) ?? {};
  const folder = workspace.getWorkspaceFolder(document.uri);
  const patterns = Object.keys(globs)
    .filter((glob) => globs[glob])
    .flatMap((glob) => (folder ? [glob, new RelativePattern(folder, glob)] : [glob]));
  return patterns.some((pattern) => languages.match({ pattern }, document) > 0);
}

async function isProtected({ uri }: TextDocument): Promise<boolean> {
  try {
    if (uri.scheme !== 'file') return (await workspace.fs.stat(uri)).permissions === FilePermission.Readonly;
    await access(uri.fsPath, constants.W_OK);
    // The superuser has access to everything, but the mode still says what is meant.
    return ((await stat(uri.fsPath)).mode & 0o222) === 0;
  } catch (error) {
    // A file that has been deleted can be saved anew.
    return ['EACCES', 'EPERM', 'EROFS'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

/** VS Code has no API that tells, so this goes by the same signs as its editor. */
export async function isReadOnly(document: TextDocument): Promise<boolean> {
  const { scheme } = document.uri;
  if (scheme === 'untitled' || scheme === 'vscode-notebook-cell') return false;
  if (workspace.fs.isWritableFileSystem(scheme) !== true) return true;
  if (matchesSetting(document, 'readonlyInclude') && !matchesSetting(document, 'readonlyExclude')) return true;
  return isProtected(document);
}
