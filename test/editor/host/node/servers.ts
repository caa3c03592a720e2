import { execFileSync } from 'node:child_process';

/** The language servers that this extension host has started. */
export function serverIds(): number[] {
  const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' }).split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(
      ([, parent, ...words]) => Number(parent) === process.pid && words.some((word) => word.endsWith('dist/server.js')),
    )
    .map(([id]) => Number(id));
}
