import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { splitLines } from '../../core/text';
import { decode, detectEncoding, type Encoding } from './encoding';
import { UserError, codeOf } from './errors';

const CHUNK_BYTES = 1 << 16;
/** Far beyond any line of chess, and well below what a string can hold. */
const LONGEST_LINE = 100_000_000;

/** A short wait for a pipe that is not ready. */
export const sleep = (): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);

/** Waits out a pipe that has nothing to read yet. */
function readWaiting(file: number, buffer: Buffer): number {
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

/** Copies a pipe into a nameless file, because it is read more than once and may not fit in memory. */
function spool(pipe: number): number {
  const folder = mkdtempSync(join(tmpdir(), 'fen-'));
  const file = openSync(join(folder, 'input'), 'w+');
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  if (process.platform === 'win32') process.once('exit', remove);
  else remove();
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let length; (length = readWaiting(pipe, buffer)) > 0;) writeSync(file, buffer, 0, length);
  return file;
}

/** A text file that is read in chunks, as often as needed. */
export class Source {
  readonly size: number;
  readonly encoding: Encoding;
  /** How far the newest pass has read. */
  bytesRead = 0;
  private readonly file: number;

  /** Without a path, it is standard input. */
  constructor(path?: string) {
    const opened = path === undefined ? 0 : openSync(path, 'r');
    const isPipe = path === undefined || !fstatSync(opened).isFile();
    try {
      this.file = isPipe ? spool(opened) : opened;
    } finally {
      if (isPipe && path !== undefined) closeSync(opened);
    }
    this.size = fstatSync(this.file).size;
    this.encoding = detectEncoding(this.chunks());
  }

  close(): void {
    closeSync(this.file);
  }

  *chunks(): Generator<Buffer> {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let at = 0, length; (length = readSync(this.file, buffer, 0, CHUNK_BYTES, at)) > 0;) {
      this.bytesRead = at += length;
      yield buffer.subarray(0, length);
    }
  }

  /** Whether an ASCII word may occur: a search that is far cheaper than decoding. */
  mayInclude(word: string): boolean {
    if (this.encoding.startsWith('utf16')) return true;
    let seam = '';
    for (const chunk of this.chunks()) {
      if (chunk.includes(word) || (seam + chunk.toString('latin1', 0, word.length)).includes(word)) return true;
      seam = chunk.toString('latin1', Math.max(chunk.length - word.length, 0));
    }
    return false;
  }

  /** The lines with their line ends, some hundreds at a time. */
  *lines(): Generator<string[]> {
    let rest = '';
    for (const text of decode(this.chunks(), this.encoding)) {
      rest += text;
      if (rest.length > LONGEST_LINE) throw new UserError('it has a line of more than 100 million characters');
      if (!/[\r\n]/.test(text)) continue;
      // A carriage return at the end may be half a line end.
      const held = rest.endsWith('\r') ? '\r' : '';
      const lines = splitLines(held ? rest.slice(0, -1) : rest);
      rest = lines.pop() + held;
      yield lines;
    }
    yield splitLines(rest).filter((line) => line !== '');
  }
}
