import { parentPort } from 'node:worker_threads';
import { splitLines } from '../../core/text';
import type { Message } from './pool';
import { perform } from './tasks';

/** The whole life of a worker thread. */

parentPort?.on('message', ({ task, text }: Message) => {
  const lines = splitLines(text).filter((line) => line !== '');
  parentPort?.postMessage(perform({ ...task, part: { ...task.part, lines } }));
});
