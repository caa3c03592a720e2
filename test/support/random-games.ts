import type { Position } from 'chessops/chess';
import type { Move, Role } from 'chessops/types';
import { squareRank } from 'chessops/util';

export type Random = () => number;

/** A seeded source of numbers in [0, 1). */
export function seeded(seed: number): Random {
  let state = (Math.imul(seed, 0x9e3779b1) | 1) >>> 0;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export const pick = <T>(random: Random, items: readonly T[]): T => items[Math.floor(random() * items.length)];

const PROMOTIONS: Role[] = ['queen', 'rook', 'bishop', 'knight'];

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      const promotes = position.board.pawn.has(from) && squareRank(to) % 7 === 0;
      if (promotes) moves.push(...PROMOTIONS.map((promotion) => ({ from, to, promotion })));
      else moves.push({ from, to });
    }
  }
  const pocket = position.pockets?.[position.turn];
  for (const role of pocket ? [...PROMOTIONS, 'pawn' as const].filter((held) => pocket[held] > 0) : []) {
    for (const to of position.dropDests()) if (position.isLegal({ role, to })) moves.push({ role, to });
  }
  return moves;
}

/** Yields each move of a random game, and plays it on `position` when the next is asked for. */
export function* randomMoves(position: Position, random: Random, plies: number): Generator<Move> {
  for (let ply = 0; ply < plies && !position.isEnd(); ply++) {
    const move = pick(random, legalMoves(position));
    yield move;
    position.play(move);
  }
}
