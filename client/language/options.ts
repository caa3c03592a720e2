import { workspace, type ExtensionContext } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import { OWN_LANGUAGES, deservesDiagnostics } from '../documents';

export function createLanguageClient(context: ExtensionContext): LanguageClient {
  const configFiles = workspace.createFileSystemWatcher('**/.fenrc.json');
  context.subscriptions.push(configFiles);
  return new LanguageClient(
    'fen',
    'FEN',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
    {
      // No scheme is named, so that unsaved files and notebook cells count.
      documentSelector: OWN_LANGUAGES.map((language) => ({ language })),
      initializationOptions: { client: 'fen-language-support' },
      synchronize: { configurationSection: 'fen', fileEvents: configFiles },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        handleDiagnostics: (uri, diagnostics, next) => next(uri, deservesDiagnostics(uri) ? diagnostics : []),
      },
    },
  );
}
