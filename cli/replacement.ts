import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../server/files/errors';
import { requireRegularFile, writeAll } from './disk/descriptors';
import type { DiskFile } from './disk/disk-file';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** An editor that saves by renaming leaves another file under the same name. */
const isUnchanged = (before: BigIntStats, now: BigIntStats): boolean =>
  (['ino', 'size', 'mtimeNs', 'ctimeNs'] as const).every((key) => before[key] === now[key]);

/** Signals arrive only while the event loop polls, which lies between two of these turns. */
async function letSignalsIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Runs `work`, and `cleanUp` after it, also if the user stops the program. `work` must let signals in. */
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

/** Gives a file new content, which is written beside it and takes its place in one step, or not at all. */
export async function replaceFile(path: string, source: DiskFile, content: Iterable<Buffer>): Promise<void> {
  // A link keeps pointing at the file.
  const target = realpathSync(path);
  requireRegularFile(target);
  if (!(Number(source.stats.mode) & 0o222)) throw new UserError('it is read-only');
  accessSync(target, constants.W_OK);
  const temporary = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.tmp`);
  let file: number | undefined;
  function closeTemporary(): void {
    if (file !== undefined) closeSync(file);
    file = undefined;
  }

  async function replace(): Promise<void> {
    file = openSync(temporary, 'wx', 0o600);
    for (const bytes of content) {
      writeAll(file, bytes);
      await letSignalsIn();
    }
    copyOwnership(file, source.stats);
    fsyncSync(file);
    // Windows renames neither a file that is open, nor over one.
    closeTemporary();
    source.close();
    if (!isUnchanged(source.stats, statSync(target, { bigint: true }))) {
      throw new UserError('it changed while it was being fixed, so it is left as it is now');
    }
    renameSync(temporary, target);
  }

  await withCleanUp(replace, () => {
    closeTemporary();
    rmSync(temporary, { force: true });
  });
}
