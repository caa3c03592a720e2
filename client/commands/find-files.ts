import { FileType, RelativePattern, Uri, workspace, type CancellationToken } from 'vscode';

export const NEVER_SEARCHED = ['node_modules', '.git'];

async function walk(folder: Uri, token: CancellationToken): Promise<Uri[]> {
  if (token.isCancellationRequested) return [];
  // Like VS Code's search, pass over a folder that cannot be read.
  const entries = await workspace.fs.readDirectory(folder).then(undefined, () => []);
  const found = entries.map(([name, type]) => {
    if (type & FileType.File) return [Uri.joinPath(folder, name)];
    return type === FileType.Directory && !NEVER_SEARCHED.includes(name) ? walk(Uri.joinPath(folder, name), token) : [];
  });
  return (await Promise.all(found)).flat();
}

/** Every file of the workspace. VS Code's search is quicker, but a virtual file system need not have one. */
export async function findAllFiles(token: CancellationToken): Promise<Uri[]> {
  const found = (workspace.workspaceFolders ?? []).map(({ uri }) =>
    uri.scheme === 'file'
      ? workspace.findFiles(new RelativePattern(uri, '**/*'), '**/node_modules/**', undefined, token)
      : walk(uri, token),
  );
  // One folder of the workspace may lie within another.
  return [...new Map((await Promise.all(found)).flat().map((uri) => [uri.toString(), uri])).values()];
}
