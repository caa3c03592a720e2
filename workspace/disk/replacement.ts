import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError, codeOf } from '../errors';
import { requireRegularFile, writeAll } from './descriptors';
import type { DiskFile } from './disk-file';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const statOf = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });

/** The inode is compared too, because an editor that saves by renaming leaves another file under the same name. */
const isUnchanged = (before: BigIntStats | undefined, now: BigIntStats | undefined): boolean =>
  (['ino', 'size', 'mtimeNs', 'ctimeNs'] as const).every((key) => before?.[key] === now?.[key]);

/** Where a path leads, also through a link to a file that does not exist yet. */
function targetOf(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
  }
}

function requireWritable(path: string, { mode }: BigIntStats): void {
  requireRegularFile(path);
  if (!(Number(mode) & 0o222)) throw new UserError('it is read-only');
  accessSync(path, constants.W_OK);
}

/** Node handles signals in the event loop's poll phase. Only two `setImmediate` calls are sure to span one. */
async function letSignalsIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Runs `work` and then `cleanUp`, even if the user stops the program. `work` must call `letSignalsIn` now and then. */
async function withCleanUp(work: () => Promise<void>, cleanUp: () => void): Promise<void> {
  const stopListening = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
  function stop(signal: NodeJS.Signals): void {
    cleanUp();
    stopListening();
    process.kill(process.pid, signal);
  }
  STOP_SIGNALS.forEach((signal) => process.on(signal, stop));
  try {
    await work();
  } finally {
    cleanUp();
    await letSignalsIn();
    stopListening();
  }
}

function copyOwnership(file: number, { mode, uid, gid }: BigIntStats): void {
  try {
    fchownSync(file, Number(uid), Number(gid));
  } catch {
    // Only root may give a file away; like an editor, we then own the new one.
  }
  fchmodSync(file, Number(mode));
}

/**
 * Makes a file or gives it new content, which is written beside it and takes its place in one step, or not at all.
 * `source` is the file itself, if the content is made from it.
 */
export async function replaceFile(path: string, content: Iterable<Uint8Array>, source?: DiskFile): Promise<void> {
  // If the path is a link, the file that it leads to is replaced, and the link stays as it is.
  const target = targetOf(path);
  const before = source?.stats ?? statOf(target);
  if (before) requireWritable(target, before);
  // The name has the time in it because a killed run leaves its file behind, and in a container the next run gets the
  // same process id.
  const temporary = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}-${Date.now()}.tmp`);
  let file: number | undefined;
  function closeTemporary(): void {
    if (file !== undefined) closeSync(file);
    file = undefined;
  }

  async function replace(): Promise<void> {
    file = openSync(temporary, 'wx', before ? 0o600 : 0o666);
    for (const bytes of content) {
      writeAll(file, bytes);
      await letSignalsIn();
    }
    if (before) copyOwnership(file, before);
    fsyncSync(file);
    // Windows renames neither a file that is open, nor over one.
    closeTemporary();
    source?.close();
    if (!isUnchanged(before, statOf(target))) {
      throw new UserError(`it changed while it was being ${source ? 'fixed' : 'written'}, so it is left as it is now`);
    }
    renameSync(temporary, target);
  }

  await withCleanUp(replace, () => {
    closeTemporary();
    rmSync(temporary, { force: true });
  });
}
