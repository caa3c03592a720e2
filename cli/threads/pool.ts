import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { reasonOf } from '../../workspace/errors';
import { FatalError } from '../inputs';
import { perform, type TaskKind, type TaskKinds, type ThreadTask } from './tasks';

/** Shares tasks between the main thread and its workers, and delivers the results in the order of the tasks. */

/** A worker takes a tenth of a second to start, so each worker must have this many bytes of input to be worth it. */
const BYTES_PER_WORKER = 1_000_000;
/** A worker is sent up to this many tasks ahead, so that it is not idle while the main thread performs one itself. */
const TASKS_PER_WORKER = 3;
/** No more tasks are submitted while more than this many results per thread are waiting to be delivered. */
const WAITING_PER_THREAD = 16;
/** A part with more characters than this is handled by the main thread, which has it in memory already. */
const LARGEST_SENT = 2_000_000;

/** A worker is just as quick with half of V8's usual space for new objects, and so needs less memory. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 24 };

/** A task as a worker is sent it. The part's lines are joined in `text`, since one string is much quicker to send. */
export interface Message {
  task: ThreadTask;
  text: string;
}

/** A place in the order of the output. `deliver` is set once its result is there. */
interface Slot {
  deliver?: () => void;
}

interface Helper {
  worker: Worker;
  /** A callback for each result that the worker has yet to send, oldest first. */
  owed: ((result: unknown) => void)[];
}

export class Pool {
  private readonly helpers: Helper[] = [];
  private readonly slots: Slot[] = [];
  private bytes = 0;
  private failure: FatalError | undefined;
  private wake = (): void => undefined;

  constructor(private readonly mostThreads: number) {}

  /** Tells the pool of more input, for which it may start workers. */
  expect(bytes: number): void {
    this.bytes += bytes;
    while (this.helpers.length < Math.min(this.mostThreads - 1, Math.floor(this.bytes / BYTES_PER_WORKER)))
      this.start();
  }

  async submit<K extends TaskKind>(
    task: ThreadTask<K>,
    deliver: (result: TaskKinds[K]['result']) => void,
  ): Promise<void> {
    const helper = this.helpers.find(({ owed }) => owed.length < TASKS_PER_WORKER);
    const { lines } = task.part;
    if (helper && lines.reduce((size, line) => size + line.length, 0) <= LARGEST_SENT) {
      const slot: Slot = {};
      this.slots.push(slot);
      helper.owed.push((result) => (slot.deliver = (): void => deliver(result as TaskKinds[K]['result'])));
      const message = { task: { ...task, part: { ...task.part, lines: [] } }, text: lines.join('') };
      helper.worker.postMessage(message satisfies Message);
    } else {
      const result = perform(task);
      this.inTurn(() => deliver(result));
    }
    if (this.helpers.length > 0) await this.waitUntil(WAITING_PER_THREAD * (1 + this.helpers.length));
  }

  /** Runs an action once all earlier results have been delivered. */
  inTurn(deliver: () => void): void {
    this.slots.push({ deliver });
    this.deliverReady();
  }

  /** Waits until the results of all submitted tasks have been delivered. */
  finish(): Promise<void> {
    return this.waitUntil(0);
  }

  stop(): void {
    for (const { worker } of this.helpers) void worker.terminate();
  }

  private start(): void {
    const worker = new Worker(new URL('worker.mjs', import.meta.url), { resourceLimits: WORKER_LIMITS });
    const helper: Helper = { worker, owed: [] };
    const fail = (cause: string): void => {
      this.failure ??= new FatalError(`a worker thread died: ${cause}`);
      this.wake();
    };
    worker.on('message', (result) => {
      helper.owed.shift()?.(result);
      this.wake();
    });
    worker.on('error', (error) => fail(reasonOf(error)));
    worker.on('exit', (code) => fail(`it ended with code ${code}`));
    this.helpers.push(helper);
  }

  private deliverReady(): void {
    while (this.slots[0]?.deliver) this.slots.shift()?.deliver?.();
  }

  /** Delivers the results that are ready, and waits for more until at most `mostSlots` are outstanding. */
  private async waitUntil(mostSlots: number): Promise<void> {
    await setImmediate();
    for (;;) {
      this.deliverReady();
      if (this.failure) throw this.failure;
      if (this.slots.length <= mostSlots) return;
      await new Promise<void>((resume) => (this.wake = resume));
    }
  }
}
