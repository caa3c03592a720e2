import { closeSync, existsSync, mkdirSync, openSync, readSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Folder } from '../../core/publish';
import { requireRegularFile } from './descriptors';
import { withForwardSlashes } from './paths';
import { replaceFile } from './replacement';

function readStart(path: string, most: number): Uint8Array {
  requireRegularFile(path);
  const bytes = Buffer.allocUnsafe(Math.min(statSync(path).size, most));
  const file = openSync(path, 'r');
  try {
    let filled = 0;
    for (let length; (length = readSync(file, bytes, filled, bytes.length - filled, filled)) > 0;) filled += length;
    return bytes.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}

/** `existsSync` comes first because `statSync` throws on a link that leads nowhere, or in a circle. */
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export function folderOnDisk(root: string): Folder {
  const at = (...path: string[]): string => resolve(root, ...path);
  return {
    read: async (path, enough = Infinity) => (existsSync(at(path)) ? readStart(at(path), enough) : undefined),
    // Only the native call gives a name in the case that it has on the disk.
    realPath: async (path) => (existsSync(at(path)) ? withForwardSlashes(realpathSync.native(at(path))) : undefined),
    async write(path, bytes) {
      mkdirSync(dirname(at(path)), { recursive: true });
      await replaceFile(at(path), [bytes]);
    },
    list: async (path) => (existsSync(at(path)) ? readdirSync(at(path)).filter((name) => isFile(at(path, name))) : []),
  };
}
