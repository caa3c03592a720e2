import {
  DidChangeWatchedFilesNotification,
  DocumentFormattingRequest,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type Connection,
} from 'vscode-languageserver';
import { version } from '../package.json';
import { CONFIG_NAME } from '../workspace/config';
import { Documents, logFailure } from './documents';
import { serveBoard } from './features/board';
import { serveCheckFiles } from './features/check-files';
import { serveCodeActions } from './features/code-actions';
import { serveCompletion } from './features/completion';
import { serveFormatting } from './features/formatting';
import { hoverKindOf, serveHover } from './features/hover';
import { serveInlayHints } from './features/inlay-hints';
import { serveOptions } from './features/options';
import { serveOutline } from './features/outline';
import { serveReferences } from './features/references';
import { serveSolving } from './features/solve';
import type { Host } from './host';
import { Lifecycle } from './lifecycle';
import { fileLister } from './workspace-files';

/**
 * If the editor allows it, formatting is registered for FEN and PGN alone, so as not to compete with the formatters of
 * Markdown.
 */
const registersFormatting = ({ textDocument }: ClientCapabilities): boolean =>
  textDocument?.formatting?.dynamicRegistration === true;

async function register(connection: Connection, capabilities: ClientCapabilities): Promise<void> {
  if (registersFormatting(capabilities)) {
    await connection.client.register(DocumentFormattingRequest.type, {
      documentSelector: [{ language: 'fen' }, { language: 'pgn' }, { pattern: '**/*.{fen,epd,pgn}' }],
    });
  }
  if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    await connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: [{ globPattern: `**/${CONFIG_NAME}` }],
    });
  }
}

export function serve(host: Host): void {
  const lifecycle = new Lifecycle();
  const connection = host.connect(lifecycle.options);
  lifecycle.listenOn(connection);
  host.onFailure((error) => logFailure(connection, error));
  connection.onInitialize((params) => {
    const documents = new Documents(connection, host, params);
    connection.onInitialized(() => void register(connection, params.capabilities));
    serveHover(connection, documents, hoverKindOf(params));
    const codeActions = serveCodeActions(connection, documents, params.capabilities);
    serveCompletion(connection, documents, params.capabilities);
    serveInlayHints(connection, documents);
    serveFormatting(connection, documents);
    serveOutline(connection, documents, params.capabilities);
    serveCheckFiles(connection, documents);
    serveBoard(connection, documents);
    serveReferences(connection, documents, fileLister(connection, host, documents.files, params));
    serveSolving(connection, documents);
    serveOptions(connection, documents);
    return {
      serverInfo: { name: 'fen', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, willSave: true, save: true },
        hoverProvider: true,
        ...codeActions,
        completionProvider: { triggerCharacters: [' '], resolveProvider: true },
        inlayHintProvider: true,
        documentFormattingProvider: !registersFormatting(params.capabilities),
        documentSymbolProvider: { label: 'FEN' },
        foldingRangeProvider: true,
        referencesProvider: true,
        definitionProvider: true,
      },
    };
  });
  connection.listen();
}
