import { Uri, type Webview } from 'vscode';
import { toBase64 } from '../../core/text';

/** The page holds no document text: its script builds everything from messages. */
export function loadPage(webview: Webview, extensionUri: Uri): void {
  const dist = Uri.joinPath(extensionUri, 'dist');
  const address = (file: string): Uri => webview.asWebviewUri(Uri.joinPath(dist, file));
  const nonce = toBase64(globalThis.crypto.getRandomValues(new Uint8Array(16)));
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource}; font-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>FEN Board</title>
    <link rel="stylesheet" href="${address('webview.css')}">
  </head>
  <body><script nonce="${nonce}" src="${address('webview.js')}"></script></body>
</html>`;
}
