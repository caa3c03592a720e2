/** The entry of the bundle with the commands that scan large files. Their worker threads load it too. */

export { check } from './check';
export { find } from './find';
export { serveTasks } from './threads/pool';
