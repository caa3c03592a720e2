import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import type { Input } from './inputs';
import { timePrograms } from './programs';
import type { Row } from './results';
import { timeServer, type Timing } from './server';

/** Every request and program on one kind of input, at its usual size and at ten times that. */

const LONGEST_HOLD = 50;
const MOST_GROWTH = 12;
/** Below this many milliseconds, a ratio of two single timings is noise. */
const SHORTEST_COMPARED = 10;

async function timeAll(input: Input, scale: number): Promise<Map<string, Timing>> {
  const name = `input.${input.extension}`;
  const file = join(folderWith({ [name]: input.make(scale) }), name);
  return new Map([...(await timeServer(input, file)), ...timePrograms(input, file)]);
}

export async function* gridRows(input: Input): AsyncGenerator<Row> {
  const [usual, large] = [await timeAll(input, 1), await timeAll(input, 10)];
  for (const [what, { milliseconds, hold }] of usual) {
    // A mate to write may exist at the cursor of one text and not at that of the other.
    const atTenTimes = large.get(what)?.milliseconds;
    const growth = atTenTimes === undefined ? undefined : atTenTimes / Math.max(milliseconds, SHORTEST_COMPARED);
    const growing = growth === undefined ? '' : `; ten times the input: ${growth.toFixed(1)} times`;
    const holding = hold === undefined ? '' : `, holds ${hold} ms`;
    yield {
      what,
      measured: `${milliseconds.toFixed(0)} ms${holding}${growing}`,
      isMet: (hold ?? 0) <= LONGEST_HOLD && (growth ?? 0) <= MOST_GROWTH,
    };
  }
}
