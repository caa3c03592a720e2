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

export function memoryRow(what: string, kilobytes: number): Row {
  const megabytes = (kilobytes * 1024) / 1e6;
  return {
    what,
    measured: `${megabytes.toFixed(0)} MB`,
    target: `under ${MOST_MEGABYTES} MB`,
    isMet: megabytes < MOST_MEGABYTES,
  };
}
