import {
  EventEmitter,
  FileSystemError,
  FileType,
  Uri,
  workspace,
  type FileChangeEvent,
  type FileSystemProvider,
} from 'vscode';
import { SLIP } from '../positions';
import { squiggles } from './helpers';

/** Files that are on no disk, as in a repository on github.dev. */
function inMemory(files: Record<string, string>): FileSystemProvider {
  const refuse = () => {
    throw FileSystemError.NoPermissions();
  };
  const bytesOf = ({ path }: Uri) => (path in files ? new TextEncoder().encode(files[path]) : refuse());
  return {
    onDidChangeFile: new EventEmitter<FileChangeEvent[]>().event,
    watch: () => ({ dispose: () => undefined }),
    stat: (uri) => ({ type: FileType.File, ctime: 1, mtime: 1, size: bytesOf(uri).length }),
    readFile: bytesOf,
    readDirectory: refuse,
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
}

describe('a virtual file system', () => {
  it('has its .fenrc.json read', async () => {
    const files = { '/a/.fenrc.json': '{ "rules": { "side": "off" } }', '/a/b/c.fen': `${SLIP}\nx`, '/d.fen': SLIP };
    const provider = workspace.registerFileSystemProvider('memory', inMemory(files));
    const opened = (path: string) => workspace.openTextDocument(Uri.parse(`memory:${path}`));
    await squiggles(await opened('/a/b/c.fen'), ['x']);
    await squiggles(await opened('/d.fen'), ['W']);
    provider.dispose();
  });
});
