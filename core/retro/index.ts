/** Proofs that no game reaches a position. */

export { hasPast } from '../rules/unreachable/history';
export { refutePlacement } from '../rules/unreachable/placement';
export { situationOf } from '../rules/unreachable/situation';
