import { readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { URI } from 'vscode-uri';
import { codeOf } from '../errors';
import type { Files } from '../files';
import { requireRegularFile } from './descriptors';
import { DiskFile } from './disk-file';
import { pathsKnownToGit } from './git-files';
import { replaceFile } from './replacement';

const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error));

/** The calls are synchronous, since a round through Node's thread pool costs more than they do. */
export const DISK: Files = {
  locate: (document) =>
    ['file', 'vscode-notebook-cell'].includes(document.scheme)
      ? URI.file(document.with({ scheme: 'file' }).fsPath)
      : undefined,

  isWatched: () => false,

  async read({ fsPath }) {
    try {
      requireRegularFile(fsPath);
      return readFileSync(fsPath);
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  },

  write: ({ fsPath }, text) => replaceFile(fsPath, [Buffer.from(text)]),

  async open({ fsPath }) {
    requireRegularFile(fsPath);
    return DiskFile.open(fsPath);
  },

  async stamp({ fsPath }) {
    try {
      const stats = statSync(fsPath, { throwIfNoEntry: false });
      return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
    } catch {
      return '';
    }
  },

  knownToGit: async ({ fsPath }, onlyBelow) => pathsKnownToGit(fsPath + sep, onlyBelow),
};
