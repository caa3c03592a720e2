import { parentPort } from 'node:worker_threads';
import { splitLines } from '../../core/text';
import type { Message } from './pool';
import { perform } from './tasks';

/** This is the entry point of a worker thread, which performs each task that it is sent and posts the result back. */

parentPort?.on('message', ({ task, text }: Message) => {
  const lines = splitLines(text).filter((line) => line !== '');
  parentPort?.postMessage(perform({ ...task, part: { ...task.part, lines } }));
});
