import {
  DidChangeWatchedFilesNotification,
  DocumentFormattingRequest,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type Connection,
} from 'vscode-languageserver';
import { version } from '../package.json';
import { Documents } from './documents';
import { serveBoard } from './features/board';
import { serveCheckFiles } from './features/check-files';
import { CODE_ACTION_KINDS, serveCodeActions } from './features/code-actions';
import { serveCompletion } from './features/completion';
import { serveFormatting } from './features/formatting';
import { hoverKindOf, serveHover } from './features/hover';
import { serveInlayHints } from './features/inlay-hints';
import { serveOptions } from './features/options';
import { serveOutline } from './features/outline';
import { CONFIG_NAME } from './files/config';
import type { Host } from './host';

/** Where it can, the server offers formatting for FEN alone, so as not to compete with Markdown's formatters. */
const registersFormatting = ({ textDocument }: ClientCapabilities): boolean =>
  textDocument?.formatting?.dynamicRegistration === true;

async function register(connection: Connection, capabilities: ClientCapabilities): Promise<void> {
  if (registersFormatting(capabilities)) {
    await connection.client.register(DocumentFormattingRequest.type, {
      documentSelector: [{ language: 'fen' }, { pattern: '**/*.{fen,epd}' }],
    });
  }
  if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    await connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: [{ globPattern: `**/${CONFIG_NAME}` }],
    });
  }
}

/** Returns a function that logs a failure of ours, for those that only the platform sees. */
export function serve(connection: Connection, host: Host): (error: unknown) => void {
  const documents = new Documents(connection, host);
  connection.onInitialize((params) => {
    documents.initialize(params);
    connection.onInitialized(() => void register(connection, params.capabilities));
    serveHover(connection, documents, hoverKindOf(params));
    serveCodeActions(connection, documents, params.capabilities);
    serveCompletion(connection, documents);
    serveInlayHints(connection, documents);
    serveFormatting(connection, documents);
    serveOutline(connection, documents);
    serveCheckFiles(connection, documents);
    serveBoard(connection, documents);
    serveOptions(connection, documents);
    return {
      serverInfo: { name: 'fen', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        hoverProvider: true,
        codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS, resolveProvider: true },
        completionProvider: { triggerCharacters: [' '] },
        inlayHintProvider: true,
        documentFormattingProvider: !registersFormatting(params.capabilities),
        documentSymbolProvider: { label: 'FEN' },
        foldingRangeProvider: true,
      },
    };
  });
  connection.listen();
  return (error) => documents.log(error);
}
