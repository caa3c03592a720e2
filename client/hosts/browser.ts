import { workspace, type Uri } from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import type { Platform } from '../contract';

/** An installed extension may not start a worker from its own address, so the script goes through a Blob. */
async function startWorker(script: Uri): Promise<MessageTransports> {
  const blob = new Blob([(await workspace.fs.readFile(script)) as BlobPart], { type: 'text/javascript' });
  const worker = new Worker(URL.createObjectURL(blob), { name: 'FEN language server' });
  // VS Code wraps `Worker`, so the language client would not recognise it. It gets a reader and a writer instead.
  return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
}

export const BROWSER: Platform = {
  createLanguageClient: (server, options) => new LanguageClient('fen', 'FEN', () => startWorker(server), options),
};
