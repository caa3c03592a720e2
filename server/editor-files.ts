import type { Connection } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { EncodedText, fromBase64 } from '../core/text';
import type { EditorRequests } from '../protocol/server';
import { UserError } from '../workspace/errors';
import type { Files } from '../workspace/files';
import { isWithin } from '../workspace/uris';

/** Files that only the editor can reach: all of them in a browser, and those of a virtual workspace anywhere. */
function editorFiles(connection: Connection, folders: readonly URI[]): Files {
  function ask<M extends keyof EditorRequests>(method: M, file: URI, text?: string): Promise<EditorRequests[M]> {
    return connection.sendRequest(method, { uri: file.toString(), text });
  }
  async function read(file: URI): Promise<Uint8Array | undefined> {
    const content = await ask('fen/readFile', file);
    return content === null ? undefined : fromBase64(content);
  }
  return {
    locate(document) {
      const { scheme, path } = document;
      if (scheme === 'untitled') return undefined;
      if (scheme !== 'vscode-notebook-cell') return document.with({ query: '', fragment: '' });
      return folders.find((folder) => isWithin(folder, document))?.with({ path });
    },
    isWatched: () => true,
    read,
    write: async (file, text) => void (await ask('fen/writeFile', file, text)),
    async open(file) {
      const bytes = await read(file);
      if (!bytes) throw new UserError('there is no such file or folder');
      return Object.assign(new EncodedText(() => chunksOf(bytes)), { close: () => undefined });
    },
    stamp: (file) => ask('fen/stamp', file),
    knownToGit: async () => undefined,
  };
}

const CHUNK_BYTES = 1 << 16;

function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** Reads `file:` URIs from the disk, if there is one, and asks the editor for all others. */
export function filesOf(connection: Connection, disk: Files | undefined, folders: readonly URI[]): Files {
  if (!disk) return editorFiles(connection, folders);
  const virtualFolders = folders.filter(({ scheme }) => scheme !== 'file');
  const editor = editorFiles(connection, virtualFolders);
  const holding = ({ scheme }: URI): Files => (scheme === 'file' ? disk : editor);
  return {
    locate: (document) =>
      document.scheme === 'file' ? disk.locate(document) : (editor.locate(document) ?? disk.locate(document)),
    isWatched: (file) => holding(file).isWatched(file),
    read: (file) => holding(file).read(file),
    write: (file, text) => holding(file).write(file, text),
    open: (file) => holding(file).open(file),
    stamp: (file) => holding(file).stamp(file),
    knownToGit: (root, onlyBelow) => holding(root).knownToGit(root, onlyBelow),
  };
}
