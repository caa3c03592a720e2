import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync, type BigIntStats } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EncodedText, needsEncoding, type Chunks } from '../../core/text';
import { UserError, reasonOf } from '../errors';
import type { OpenFile } from '../files';
import { readWaiting, writeAll } from './descriptors';

const CHUNK_BYTES = 1 << 16;

function inTemporaryFolder<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UserError(`it could not be copied to the temporary folder ${tmpdir()}: ${reasonOf(error)}`);
  }
}

function openNameless(): number {
  const folder = mkdtempSync(join(tmpdir(), 'fen-'));
  const file = openSync(join(folder, 'input'), 'w+');
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  // Windows cannot remove a folder while a file in it is open.
  if (process.platform === 'win32') process.once('exit', remove);
  else remove();
  return file;
}

/** Copies a pipe into a nameless file, because it is read more than once and may not fit in memory. */
function spool(pipe: number): number {
  const file = inTemporaryFolder(openNameless);
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let length; (length = readWaiting(pipe, buffer)) > 0;) {
      const chunk = buffer.subarray(0, length);
      inTemporaryFolder(() => writeAll(file, chunk));
    }
  } catch (error) {
    closeSync(file);
    throw error;
  }
  return file;
}

function openSeekable(path: string): number {
  const file = openSync(path, 'r');
  if (fstatSync(file).isFile()) return file;
  try {
    return spool(file);
  } finally {
    closeSync(file);
  }
}

function* chunksOf(file: number, progress: { bytesRead: number }): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let at = 0, length; (length = readSync(file, buffer, 0, CHUNK_BYTES, at)) > 0;) {
    at += length;
    progress.bytesRead = at;
    yield buffer.subarray(0, length);
  }
}

/** A text file that is read in chunks, as often as needed. */
export class DiskFile extends EncodedText implements OpenFile {
  /** The file as it was when it was opened. */
  readonly stats: BigIntStats;
  private isClosed = false;

  private constructor(
    private readonly file: number,
    chosenEncoding: string | undefined,
    private readonly progress = { bytesRead: 0 },
  ) {
    super(() => chunksOf(file, progress), chosenEncoding);
    this.stats = fstatSync(file, { bigint: true });
  }

  /** Opens the file at `path`, or standard input if there is no path. */
  static async open(path?: string, chooseEncoding?: (chunks: Chunks) => string | Promise<string>): Promise<DiskFile> {
    const file = path === undefined ? spool(0) : openSeekable(path);
    try {
      const chunks: Chunks = () => chunksOf(file, { bytesRead: 0 });
      return new DiskFile(file, needsEncoding(chunks) ? await chooseEncoding?.(chunks) : undefined);
    } catch (error) {
      closeSync(file);
      throw error;
    }
  }

  /** The share of the file that the latest pass over it has read, from 0 to 1. */
  get shareRead(): number {
    return this.progress.bytesRead / Math.max(Number(this.stats.size), 1);
  }

  close(): void {
    if (!this.isClosed) closeSync(this.file);
    this.isClosed = true;
  }
}
