/** Forced mates: keys, defences and refutations, as data. */

export { judge } from './judge';
export { defenceOf, keysOf } from './search';
export { STEPS_ON_REQUEST, isSearchable, solve, solving, type Mate, type Solution } from './solve';
