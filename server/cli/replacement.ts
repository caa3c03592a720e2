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
  type Stats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../files/errors';
import { writeAll } from './output';

/** New content for a file. It is written beside the file and takes its place in one step, or not at all. */
export class Replacement {
  /** A link keeps pointing at the file. */
  private readonly target: string;
  private readonly temporary: string;
  private readonly original: Stats;
  private readonly file: number;

  constructor(path: string) {
    this.target = realpathSync(path);
    this.original = statSync(this.target);
    if (!this.original.isFile()) throw new UserError('it is no regular file');
    if (!(this.original.mode & 0o222)) throw new UserError('it is read-only');
    accessSync(this.target, constants.W_OK);
    this.temporary = join(dirname(this.target), `.${basename(this.target).slice(0, 50)}.${process.pid}.tmp`);
    this.file = openSync(this.temporary, 'wx', 0o600);
  }

  write(bytes: Buffer): void {
    writeAll(this.file, bytes);
  }

  commit(): void {
    const { mode, uid, gid, mtimeMs, size } = this.original;
    try {
      fchownSync(this.file, uid, gid);
    } catch {
      // Only root may give a file away; like an editor, we then own the new one.
    }
    fchmodSync(this.file, mode);
    fsyncSync(this.file);
    const now = statSync(this.target);
    if (now.mtimeMs !== mtimeMs || now.size !== size) throw new UserError('it changed while it was being fixed');
    renameSync(this.temporary, this.target);
  }

  /** Without a commit, this leaves the file as it was. */
  close(): void {
    closeSync(this.file);
    rmSync(this.temporary, { force: true });
  }
}
