import type { MarkdownIt } from 'markdown-it';
import { commands, languages, window, workspace, type ExtensionContext, type Uri } from 'vscode';
import { drawChess } from '../core/draw';
import { COMMANDS, PANEL_TYPE, RULE_SCHEME, type Client } from './contract';
import { isOwnLanguage, mayHoldChess, showsChess } from './documents';
import { watchForOversizeFiles } from './oversize';
import { offerPastedDiagrams } from './paste';
import { watchDocuments } from './watch';

export interface Api {
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
}

let client: Client | undefined;

/** This runs in every window, so it only registers listeners. They load the client when it is first needed. */
export function activateWith(context: ExtensionContext, load: () => Client): Api {
  const loaded = (): Client => (client ??= load());
  context.subscriptions.push(
    ...COMMANDS.map((name) => commands.registerCommand(`fen.${name}`, (argument) => loaded().commands[name](argument))),
    window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: (panel, saved) => loaded().restorePanel(panel, saved),
    }),
    languages.registerHoverProvider('*', {
      provideHover: (document, position, token) =>
        !isOwnLanguage(document) && mayHoldChess(document)
          ? loaded().hoverInSource(document, position, token)
          : undefined,
    }),
    workspace.registerTextDocumentContentProvider(RULE_SCHEME, {
      provideTextDocumentContent: (uri) => loaded().pageOfRule(uri),
    }),
    watchDocuments((document, lastEdit) => loaded().check(document, lastEdit)),
    watchForOversizeFiles(),
    offerPastedDiagrams(loaded),
  );
  return {
    extendMarkdownIt: (markdown) => {
      drawChess(
        markdown,
        (source, environment) =>
          loaded().preview.draw(source, (environment as { currentDocument?: Uri } | undefined)?.currentDocument),
        showsChess,
      );
      return markdown;
    },
  };
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
