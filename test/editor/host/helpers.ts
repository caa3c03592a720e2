import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import {
  Position,
  Selection,
  Uri,
  commands,
  extensions,
  languages,
  window,
  workspace,
  type Diagnostic,
  type Hover,
  type MarkdownString,
  type TextDocument,
  type TextEditor,
} from 'vscode';
import { until } from '../../../scripts/editor/until';

export async function write(name: string, text: string): Promise<Uri> {
  const uri = Uri.joinPath(workspace.workspaceFolders![0].uri, name);
  await workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  return uri;
}

/** Opens a new file with the cursor before the first `at`. */
export async function open(name: string, text: string, at = ''): Promise<TextEditor> {
  const editor = await window.showTextDocument(await write(name, text));
  const cursor = editor.document.positionAt(text.indexOf(at));
  editor.selection = new Selection(cursor, cursor);
  return editor;
}

export const diagnosticsIn = (uri: Uri): Diagnostic[] =>
  languages.getDiagnostics(uri).filter(({ source }) => source === 'fen');

/** Waits until exactly these texts have squiggles. */
export const squiggles = (document: TextDocument, expected: string[]) =>
  until(() =>
    assert.deepEqual(
      diagnosticsIn(document.uri).map(({ range }) => document.getText(range)),
      expected,
    ),
  );

export async function hoverText({ uri }: TextDocument, line: number, character: number): Promise<string> {
  const hovers = await commands.executeCommand<Hover[]>(
    'vscode.executeHoverProvider',
    uri,
    new Position(line, character),
  );
  return hovers
    .flatMap(({ contents }) => contents.map((content) => (content as MarkdownString).value))
    .join('\n')
    .replaceAll('&nbsp;', ' ');
}

export async function withSetting(name: string, value: unknown, test: () => Promise<void>): Promise<void> {
  await workspace.getConfiguration('fen').update(name, value);
  try {
    await test();
  } finally {
    await workspace.getConfiguration('fen').update(name, undefined);
  }
}

/**
 * Markdown as the preview renders it. code-server has no browser build of the Markdown extension, so in the web host this
 * does what that would: it hands the extension a markdown-it.
 */
export async function rendered(markdown: string): Promise<string> {
  if (!('importScripts' in globalThis)) return commands.executeCommand<string>('markdown.api.render', markdown);
  const { extendMarkdownIt } = await extensions.getExtension('fen-language-support.fen-language-support')!.activate();
  return extendMarkdownIt(new MarkdownIt({ html: true })).render(markdown);
}
