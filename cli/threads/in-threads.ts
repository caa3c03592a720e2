import { availableParallelism } from 'node:os';
import { independentPartsOf, numberOfContainer, type Overview, type Part } from '../../core/document';
import { quote } from '../../core/text';
import { UserError } from '../../workspace/errors';
import { forEachInput, type Input, type InputOptions, type Visits } from '../inputs';
import { complain, showProgress } from '../output';
import { Pool } from './pool';
import type { Kind, Kinds } from './tasks';

export const JOBS_OPTION = { jobs: { type: 'string' } } as const;

function checkedJobs(jobs: string | undefined): number {
  if (jobs === undefined) return availableParallelism();
  if (/^[1-9]\d*$/.test(jobs)) return Number(jobs);
  throw new UserError(`--jobs takes a number of threads from 1, not ${quote(jobs)}`);
}

/** Hands out every part of the file at hand. Results are delivered in order, perhaps after the file is closed. */
type Submit = <K extends Kind>(
  kind: K,
  overview: Overview,
  request: Kinds[K]['request'],
  delivererOf: (part: Part) => (result: Kinds[K]['result']) => void,
) => Promise<void>;

/** Like `forEachInput`, for work that several threads can share. */
export async function inThreads(
  paths: readonly string[],
  options: InputOptions & { jobs?: string },
  visit: (input: Input, submit: Submit) => Promise<void>,
): Promise<Visits> {
  const pool = new Pool(checkedJobs(options.jobs));
  function visitWithPool(input: Input): Promise<void> {
    const { name: file, source, container } = input;
    pool.expect(Number(source.stats.size));
    return visit(input, async (kind, overview, request, delivererOf) => {
      for (const part of independentPartsOf(source, container)) {
        const task = { kind, request, file, container: numberOfContainer(container), overview, part };
        if (part.inheritances.length > 0) await pool.submit(task, delivererOf(part));
        showProgress(file, source.shareRead);
      }
    });
  }
  try {
    const visits = await forEachInput(paths, options, visitWithPool, (message) => pool.inTurn(() => complain(message)));
    await pool.finish();
    return visits;
  } finally {
    pool.stop();
  }
}
