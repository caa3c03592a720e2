import type { ExtensionContext } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import { OWN_LANGUAGES, deservesDiagnostics } from '../documents';
import { withBoardBeside } from './hover-layout';

export function createLanguageClient(context: ExtensionContext): LanguageClient {
  return new LanguageClient(
    'fen',
    'FEN',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
    {
      // No scheme is named, so that unsaved files and notebook cells count.
      documentSelector: OWN_LANGUAGES.map((language) => ({ language })),
      initializationOptions: { client: 'fen-language-support' },
      synchronize: { configurationSection: 'fen' },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        provideHover: async (document, position, token, next) =>
          withBoardBeside(await next(document, position, token), document, position),
        handleDiagnostics: (uri, diagnostics, next) => next(uri, deservesDiagnostics(uri) ? diagnostics : []),
      },
    },
  );
}
