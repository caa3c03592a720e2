import { TabInputText, window, workspace, type Disposable, type Tab } from 'vscode';
import { fileNameOf, withoutLinks } from './documents';

/** VS Code hides a document of more bytes than this from extensions, so it can be found only through its tab. */
const LARGEST_DOCUMENT = 50 * 1024 * 1024;

export function watchForOversizeFiles(): Disposable {
  const reported = new Set<string>();
  async function inspect({ input }: Tab): Promise<void> {
    if (!(input instanceof TabInputText) || !/\.(?:fen|epd|pgn|md|markdown)$/i.test(input.uri.path)) return;
    const key = input.uri.toString();
    const size = await workspace.fs.stat(input.uri).then(
      (file) => file.size,
      () => 0,
    );
    const isHandedOver = workspace.textDocuments.some(({ uri }) => uri.toString() === key);
    if (size <= LARGEST_DOCUMENT || isHandedOver || reported.has(key)) return;
    reported.add(key);
    const name = withoutLinks(fileNameOf(input.uri));
    void window.showWarningMessage(
      `${name} is not checked: VS Code does not show files above 50 MB to extensions. Run "fen check" on it in a terminal.`,
    );
  }
  window.tabGroups.all.flatMap(({ tabs }) => tabs).forEach(inspect);
  return window.tabGroups.onDidChangeTabs(({ opened }) => opened.forEach(inspect));
}
