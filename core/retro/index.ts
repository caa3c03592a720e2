/** Proofs that no game reaches a position. */

export { hasPast } from './history';
export { hasQuietPast, mayLackLastMove } from './quiet-past';
export { onlyLastMove } from './refute';
export { isPlainlyReachable } from './roomy';
export { situationOf, type Situation } from './situation';
export { refutePlacement, tryEveryProof } from './static-proofs';
export { takeBack } from './take-back';
export { isQuiet, someUnmove } from './unmoves';
