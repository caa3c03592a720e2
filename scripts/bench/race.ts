import { spawnSync } from 'node:child_process';

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Node would read these certificates at each start, and the time for that would pull every ratio towards 1. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** The median milliseconds of each Node command. They take turns, so that a busy moment hits all alike. */
export function race(commands: string[][], rounds: number): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    commands.forEach((args, index) => {
      const start = performance.now();
      const { status, stderr } = spawnSync(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
      // Our commands end with 1 if they find a problem, or do not find a position.
      if (status !== 0 && !(status === 1 && args[0] === 'dist/cli.js'))
        throw new Error(`${args.join(' ')} ended with ${status}: ${stderr}`);
      times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}
