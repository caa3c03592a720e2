/** Proofs that no game reaches a position. */

export { hasPast } from './history';
export { onlyLastMove } from './refute';
export { situationOf } from './situation';
export { refutePlacement } from './static-proofs';
