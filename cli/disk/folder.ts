import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Folder } from '../../core/publish';
import { DISK } from './disk-files';
import { uriOf } from './paths';

export const folderOnDisk = (root: string): Folder => ({
  read: (path) => DISK.read(uriOf(resolve(root, path))),
  async write(path, bytes) {
    mkdirSync(dirname(resolve(root, path)), { recursive: true });
    writeFileSync(resolve(root, path), bytes);
  },
  list: async (path) => (existsSync(resolve(root, path)) ? readdirSync(resolve(root, path)) : []),
  remove: async (path) => rmSync(resolve(root, path)),
});
