import { isMainThread } from 'node:worker_threads';
import { serveTasks } from './threads/pool';

/** The entry of the bundle with the commands that scan large files. Their worker threads run it too. */

export { check } from './check';
export { find } from './find';

if (!isMainThread) serveTasks();
