import { isatty } from 'node:tty';
import { writeAll } from '../workspace/disk/descriptors';
import { codeOf } from '../workspace/errors';

const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;

/** Writes synchronously, so that a slow reader of a pipe slows the check down instead of letting memory fill up. */
function write(file: number, data: string | Buffer): void {
  // A Windows console takes bytes to be in its own code page. Only Node's streams hand it Unicode.
  if (isatty(file)) return void (file === STANDARD_OUTPUT ? process.stdout : process.stderr).write(data);
  try {
    writeAll(file, typeof data === 'string' ? Buffer.from(data) : data);
  } catch (error) {
    // The reader has left, as `head` does. The check goes on for the sake of its exit code.
    if (codeOf(error) !== 'EPIPE') throw error;
  }
}

/** Masks control characters, because those in a file or in its name could otherwise give the terminal commands. */
export const printable = (text: string): string => text.replace(/(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = '\r\u001b[K';
let progressDue = performance.now() + PROGRESS_AFTER_MS;
let showsProgress = false;

function clearProgress(): void {
  if (showsProgress) write(STANDARD_ERROR, CLEAR_LINE);
  showsProgress = false;
}

/** During a long run on a terminal, shows a line such as "games.pgn 40%". `share` goes from 0 to 1. */
export function showProgress(name: string, share: number): void {
  if (performance.now() < progressDue || !isatty(STANDARD_ERROR)) return;
  progressDue = performance.now() + PROGRESS_EVERY_MS;
  showsProgress = true;
  write(STANDARD_ERROR, `${CLEAR_LINE}${printable(name).slice(-60)} ${Math.floor(100 * share)}%`);
}

export function print(text: string | Buffer): void {
  if (text.length === 0) return;
  clearProgress();
  write(STANDARD_OUTPUT, text);
}

/** Prints a message for people on standard error, because standard output may be carrying data. */
export function printAside(text: string): void {
  clearProgress();
  write(STANDARD_ERROR, text);
}

export const say = (line: string): void => printAside(`${printable(line)}\n`);
export const complain = (message: string): void => say(`fen: ${message}`);

export const printsToTerminal = isatty(STANDARD_OUTPUT);

const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
const usesColor = FORCE_COLOR ? FORCE_COLOR !== '0' : printsToTerminal && !NO_COLOR && TERM !== 'dumb';

export const colored = (code: number, text: string): string => (usesColor ? `\u001b[${code}m${text}\u001b[0m` : text);
