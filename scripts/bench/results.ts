import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';

export interface Row {
  what: string;
  measured: string;
  target: string;
  isMet: boolean;
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];

const MOST_MEGABYTES = 200;

/** Node's arguments that make a process write its peak resident memory, in kilobytes, to a file when it ends. */
export function recordingMemory(file: string): string[] {
  const code = `import { writeFileSync } from 'node:fs'; process.on('exit', () => writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)));`;
  return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
}

/** In kilobytes. It throws unless the command ends with 0. */
export function peakOf(...args: string[]): number {
  const file = join(folderWith({}), 'memory');
  execFileSync(process.execPath, [...recordingMemory(file), 'dist/cli.js', ...args], { stdio: 'ignore' });
  return Number(readFileSync(file, 'utf8'));
}

/** With one thread. */
export const peakOfCheck = (...args: string[]): number => peakOf('check', '--jobs=1', ...args);

export const megabytesOf = (kilobytes: number): number => (kilobytes * 1024) / 1e6;

export function memoryRow(what: string, kilobytes: number, most = MOST_MEGABYTES): Row {
  const megabytes = megabytesOf(kilobytes);
  return {
    what,
    measured: `${megabytes.toFixed(0)} MB`,
    target: `under ${most} MB`,
    isMet: megabytes < most,
  };
}

export function speedRow(what: string, ours: number, theirs: number, least: number): Row {
  const measured = `${(theirs / ours).toFixed(2)} times as fast (${ours.toFixed(2)} s against ${theirs.toFixed(2)} s)`;
  return { what, measured, target: `at least ${least}`, isMet: theirs / ours >= least };
}
