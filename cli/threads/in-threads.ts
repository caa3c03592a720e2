import { availableParallelism, totalmem } from 'node:os';
import { independentPartsOf, numberOfContainer, overviewOf } from '../../core/document';
import { quote } from '../../core/text';
import { UserError } from '../../workspace/errors';
import { forEachInput, type InputFile, type InputOptions, type Visits } from '../inputs';
import { complain, showProgress } from '../output';
import { Pool } from './pool';
import type { TaskKind, TaskKinds } from './tasks';

export const JOBS_OPTION = { jobs: { type: 'string' } } as const;

/** The default is capped, because Node counts all the host's cores even in a container that may use only one. */
const MOST_THREADS = 4;
/**
 * By default, a thread is used only if there is this much memory for it. A thread's heap peaks at about half of that,
 * which leaves room for the rest of a CI job.
 */
const BYTES_PER_THREAD = 256 * 2 ** 20;

function defaultJobs(): number {
  // If memory is not limited, `constrainedMemory` gives 0, undefined or a huge number, depending on Node's version.
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(Math.min(availableParallelism(), MOST_THREADS, Math.floor(memory / BYTES_PER_THREAD)), 1);
}

function checkedJobs(jobs: string | undefined): number {
  if (jobs === undefined) return defaultJobs();
  if (/^[1-9]\d*$/.test(jobs)) return Number(jobs);
  throw new UserError(`--jobs takes a number of threads from 1, not ${quote(jobs)}`);
}

/** Submits a task for each part of the current file. Results are delivered in order, perhaps after the file closes. */
type Submit = <K extends TaskKind>(
  kind: K,
  request: TaskKinds[K]['request'],
  deliver: (result: TaskKinds[K]['result']) => void,
) => Promise<void>;

/** Like `forEachInput`, for work that threads can share. `finish` waits for the results of all earlier files. */
export async function inThreads(
  paths: readonly string[],
  options: InputOptions & { jobs?: string },
  visit: (input: InputFile, submit: Submit, finish: () => Promise<void>) => Promise<void>,
): Promise<Visits> {
  const pool = new Pool(checkedJobs(options.jobs));
  function visitWithPool(input: InputFile): Promise<void> {
    const { name: file, source, container, settings } = input;
    const submit: Submit = async (kind, request, deliver) => {
      const overview = overviewOf(source, container, settings);
      pool.expect(Number(source.stats.size));
      for (const part of independentPartsOf(source, container)) {
        const task = { kind, request, file, container: numberOfContainer(container), overview, part };
        if (part.inheritances.length > 0) await pool.submit(task, deliver);
        showProgress(file, source.shareRead);
      }
    };
    return visit(input, submit, () => pool.finish());
  }
  try {
    const visits = await forEachInput(paths, options, visitWithPool, (message) => pool.inTurn(() => complain(message)));
    await pool.finish();
    return visits;
  } finally {
    pool.stop();
  }
}
