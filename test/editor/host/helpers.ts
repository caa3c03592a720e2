import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  Position,
  Selection,
  Uri,
  commands,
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
  await workspace.fs.writeFile(uri, Buffer.from(text));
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

/** The language servers that this extension host has started. */
export function serverIds(): number[] {
  const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' }).split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(
      ([, parent, ...words]) => Number(parent) === process.pid && words.some((word) => word.endsWith('dist/server.js')),
    )
    .map(([id]) => Number(id));
}

export async function withSetting(name: string, value: unknown, test: () => Promise<void>): Promise<void> {
  await workspace.getConfiguration('fen').update(name, value);
  try {
    await test();
  } finally {
    await workspace.getConfiguration('fen').update(name, undefined);
  }
}
