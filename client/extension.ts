import type { MarkdownIt } from 'markdown-it';
import { commands, languages, window, type ExtensionContext, type Uri } from 'vscode';
import { drawFences } from '../core/draw';
import { COMMANDS, PANEL_TYPE, type Client } from './contract';
import { isOwnLanguage, mayHoldFenNear } from './documents';
import { loadClientBundle } from './lazy';
import { watchForOversizeFiles } from './oversize';
import { watchDocuments } from './watch';

let client: Client | undefined;

/** This runs in every window, so it only listens. The rest is loaded once there is chess to look at. */
export function activate(context: ExtensionContext): { extendMarkdownIt(markdown: MarkdownIt): MarkdownIt } {
  const loaded = (): Client => (client ??= loadClientBundle().createClient(context));
  context.subscriptions.push(
    ...COMMANDS.map((name) => commands.registerCommand(`fen.${name}`, () => loaded().commands[name]())),
    window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: (panel, saved) => loaded().restorePanel(panel, saved),
    }),
    languages.registerHoverProvider('*', {
      provideHover: (document, position, token) =>
        !isOwnLanguage(document) && mayHoldFenNear(document, position)
          ? loaded().hoverInSource(document, position, token)
          : undefined,
    }),
    watchDocuments((document) => loaded().check(document)),
    watchForOversizeFiles(),
  );
  return {
    extendMarkdownIt: (markdown) => {
      drawFences(markdown, (source, environment) =>
        loaded().preview.draw(source, (environment as { currentDocument?: Uri } | undefined)?.currentDocument),
      );
      return markdown;
    },
  };
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
