import { readSync, statSync, writeSync } from 'node:fs';
import { UserError, codeOf } from '../errors';

/** These helpers cope with pipes that are not ready, and with writes that take only a part of their bytes. */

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

/** Writes until all bytes are out. One write may take only a part, as on a nearly full disk; the next then throws. */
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

/** Throws unless the path is a regular file, since opening a named pipe waits for a writer that may never come. */
export function requireRegularFile(path: string): void {
  if (!statSync(path).isFile()) throw new UserError('it is no regular file');
}
