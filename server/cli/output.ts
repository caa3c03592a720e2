import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { codeOf } from '../files/errors';
import { sleep } from '../files/source';

/** Writes at once, so that a slow reader slows the check instead of filling memory. */
export function writeAll(file: number, data: string | Buffer): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length;) {
    try {
      at += writeSync(file, bytes, at);
    } catch (error) {
      // The reader has left, as `head` does. The check goes on for the sake of its exit code.
      if (codeOf(error) === 'EPIPE') return;
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep();
    }
  }
}

/** Control characters from a file or its name would steer the terminal. */
export const printable = (text: string): string => text.replace(/(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = '\r\u001b[K';
let progressDue = performance.now() + PROGRESS_AFTER_MS;
let showsProgress = false;

export function clearProgress(): void {
  if (showsProgress) writeAll(2, CLEAR_LINE);
  showsProgress = false;
}

/** A line on a terminal that is redrawn while a run is long. */
export function showProgress(name: string, done: number, total: number): void {
  if (performance.now() < progressDue || !isatty(2)) return;
  progressDue = performance.now() + PROGRESS_EVERY_MS;
  showsProgress = true;
  writeAll(2, `${CLEAR_LINE}${printable(name).slice(-60)} ${Math.floor((100 * done) / Math.max(total, 1))}%`);
}

export function print(text: string | Buffer): void {
  if (text.length === 0) return;
  clearProgress();
  writeAll(1, text);
}

export function complain(message: string): void {
  clearProgress();
  writeAll(2, `fen: ${printable(message)}\n`);
}

const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
const usesColor = FORCE_COLOR ? FORCE_COLOR !== '0' : isatty(1) && !NO_COLOR && TERM !== 'dumb';

export const colored = (code: number, text: string): string => (usesColor ? `\u001b[${code}m${text}\u001b[0m` : text);
