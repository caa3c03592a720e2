/** The entry of the bundle with the commands that need no threads. */

export { fix } from './fix';
export { explain, solve, svg } from './position-commands';
