import { Uri, workspace } from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import type { Platform } from '../contract';

/** An installed extension may not start a worker from its own address, so the script goes through a Blob. */
async function startWorker(dist: Uri): Promise<MessageTransports> {
  const bundle = (await workspace.fs.readFile(Uri.joinPath(dist, 'bundle.js'))) as BlobPart;
  const script = ['const module = {};\n', bundle, '\nmodule.exports.runServer();'];
  const blob = new Blob(script, { type: 'text/javascript' });
  const worker = new Worker(URL.createObjectURL(blob), { name: 'FEN language server' });
  // VS Code wraps `Worker`, so the language client would not recognise it. It gets a reader and a writer instead.
  return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
}

export const BROWSER: Platform = {
  createLanguageClient: (dist, options) => new LanguageClient('fen', 'FEN', () => startWorker(dist), options),
};
