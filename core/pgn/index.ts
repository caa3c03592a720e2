/** Tokens with spans, and the replay of one game. */

export { annotatedLabelOf, commentOffset } from './comments';
export { fenOf, labelOf, moveAt, moveBefore, positionAfter, squaresOfMove, writtenGameOf, type MoveNode } from './game';
export { NOTATIONS, isNotationName } from './languages';
export { readMove } from './moves';
export { newGame } from './new-game';
export { readPlainSan } from './plain-san';
export { LOOK_AHEAD, gameEnd } from './syntax/split';
export { whyNot } from './why-not';
export { flattened } from './syntax/tree';
export { parseGames } from './syntax/parse';
