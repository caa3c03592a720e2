import type { ExtensionContext, HoverProvider } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import { MARKDOWN_DIALECTS, OWN_LANGUAGES, deservesDiagnostics, isMarkdown } from '../documents';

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
      documentSelector: [...OWN_LANGUAGES.map((language) => ({ language })), { pattern: MARKDOWN_DIALECTS }],
      synchronize: { configurationSection: 'fen' },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        provideHover,
        // Beside Markdown's own outline, ours would take the headings' place in the breadcrumbs.
        provideDocumentSymbols: (document, token, next) => (isMarkdown(document) ? [] : next(document, token)),
        handleDiagnostics: (uri, diagnostics, next) => next(uri, deservesDiagnostics(uri) ? diagnostics : []),
      },
    },
  );
}
