import { access, constants, stat } from 'node:fs/promises';
import { Uri } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { folderOnDisk } from '../../workspace/disk/folder';
import type { Platform } from '../contract';

export const NODE: Platform = {
  createLanguageClient: (dist, options) =>
    new LanguageClient(
      'fen',
      'FEN',
      { module: Uri.joinPath(dist, 'server.js').fsPath, transport: TransportKind.ipc },
      options,
    ),

  folderOnDisk,

  async isProtectedOnDisk(path) {
    try {
      await access(path, constants.W_OK);
      // Root may write to any file, so also look for a write bit in its mode.
      return ((await stat(path)).mode & 0o222) === 0;
    } catch (error) {
      // A file that has been deleted can be saved anew.
      return ['EACCES', 'EPERM', 'EROFS'].includes((error as NodeJS.ErrnoException).code ?? '');
    }
  },
};
