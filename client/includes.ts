import { Uri, workspace } from 'vscode';

/** A rough test of `.fenrc.json` for an `include`, so that the server, which parses it, is not started in vain. */

export const CONFIG_FILES = '**/.fenrc.json';

/** Whether the text of a `.fenrc.json` has `"include"` in it. The answer is undefined if the file cannot be read. */
export const hasInclude = (config: Uri): Thenable<boolean | undefined> =>
  workspace.fs.readFile(config).then(
    // UTF-16 has a zero byte beside each letter.
    (bytes) => new TextDecoder().decode(bytes).replaceAll('\0', '').includes('"include"'),
    () => undefined,
  );

/** Whether the nearest `.fenrc.json` in or above a folder includes anything. */
export async function mayInclude(folder: Uri): Promise<boolean> {
  const parent = Uri.joinPath(folder, '..');
  return (await hasInclude(Uri.joinPath(folder, '.fenrc.json'))) ?? (parent.path !== folder.path && mayInclude(parent));
}
