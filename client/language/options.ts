import type { ExtensionContext, HoverProvider } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import { OWN_LANGUAGES, deservesDiagnostics } from '../documents';

export function createLanguageClient(
  context: ExtensionContext,
  provideHover: HoverProvider['provideHover'],
): LanguageClient {
  return new LanguageClient(
    'fen',
    'FEN',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
    {
      // No scheme is named, so that unsaved files and notebook cells count.
      documentSelector: OWN_LANGUAGES.map((language) => ({ language })),
      synchronize: { configurationSection: 'fen' },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        provideHover,
        // Beside Markdown's own outline, ours would take the headings' place in the breadcrumbs.
        provideDocumentSymbols: (document, token, next) =>
          document.languageId === 'markdown' ? [] : next(document, token),
        handleDiagnostics: (uri, diagnostics, next) => next(uri, deservesDiagnostics(uri) ? diagnostics : []),
      },
    },
  );
}
