import { readSync, statSync, writeSync } from 'node:fs';
import { UserError, codeOf } from '../errors';

/** Reading and writing that neither stop short nor hang. */

/** A short wait for a pipe that is not ready. */
const sleep = (): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);

/** Waits out a pipe that has nothing to read yet. */
export function readWaiting(file: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(file, buffer, 0, buffer.length, null);
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep();
    }
  }
}

/** One write may take only a part, as on a disk that is nearly full; the next then says why. */
export function writeAll(file: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) {
    try {
      at += writeSync(file, bytes, at);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep();
    }
  }
}

/** Opening a named pipe waits for a writer, which may never come. */
export function requireRegularFile(path: string): void {
  if (!statSync(path).isFile()) throw new UserError('it is no regular file');
}
