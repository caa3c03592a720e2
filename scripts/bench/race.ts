import { spawnSync } from 'node:child_process';
import { quantile } from './results';

const ROUNDS = 5;

/** Node would read these certificates at each start, and the time for that would pull every ratio towards 1. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** The median seconds of each Node command, which must end with `status`. They take turns, so that a busy moment hits all alike. */
export function race(commands: string[][], status = 0, rounds = ROUNDS): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    commands.forEach((args, index) => {
      const start = performance.now();
      const result = spawnSync(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
      if (result.status !== status) throw new Error(`${args.join(' ')} ended with ${result.status}: ${result.stderr}`);
      times[index].push((performance.now() - start) / 1000);
    });
  }
  return times.map((samples) => quantile(samples, 0.5));
}
