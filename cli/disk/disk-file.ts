import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync, type BigIntStats } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { splitLines } from '../../core/text';
import { UserError, reasonOf } from '../../server/files/errors';
import { readWaiting, writeAll } from './descriptors';
import { decode, detectEncoding, readable, type Encoding } from './encoding';

const CHUNK_BYTES = 1 << 16;
/** Far beyond any line of chess, and well below what a string can hold. */
const LONGEST_LINE = 100_000_000;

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

/** A text file that is read in chunks, as often as needed. */
export class Source {
  /** The file as it was when it was opened. */
  readonly stats: BigIntStats;
  readonly size: number;
  readonly encoding: Encoding;
  /** How far the newest pass has read. */
  bytesRead = 0;
  private readonly file: number;
  private isClosed = false;

  /** Without a path, it is standard input. */
  constructor(path?: string) {
    const opened = path === undefined ? 0 : openSync(path, 'r');
    const isPipe = path === undefined || !fstatSync(opened).isFile();
    try {
      this.file = isPipe ? spool(opened) : opened;
    } finally {
      if (isPipe && path !== undefined) closeSync(opened);
    }
    this.stats = fstatSync(this.file, { bigint: true });
    this.size = Number(this.stats.size);
    const [head = Buffer.alloc(0)] = this.chunks();
    this.encoding = detectEncoding(head);
  }

  close(): void {
    if (!this.isClosed) closeSync(this.file);
    this.isClosed = true;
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

  /** The text in the form that gives the same bytes again. */
  storedText(): Generator<string> {
    return decode(this.chunks(), this.encoding);
  }

  /** The lines with their line ends, some hundreds at a time. */
  *lines(): Generator<string[]> {
    let rest = '';
    for (const text of this.storedText()) {
      rest += readable(text);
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
