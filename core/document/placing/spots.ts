import type { Position } from 'chessops/chess';
import type { Move } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { boardOf } from '../../chess/board';
import { isShownBy } from '../../chess/identity';
import type { Continued } from '../../pgn/game';
import { play, readPly } from '../../pgn/moves';
import { falseSignOf } from '../../pgn/signs';
import { plyOf } from '../../pgn/syntax/numbers';
import { hashOf } from '../../text/hash';
import { positionsOf } from './diagram-positions';
import type { ShownFen, Spot, WrittenRun } from './story';

/** Lines of play as chains of spots: their starts, and the playing of written moves on them. */

/** Moves that name no position of their own. */
export interface Moves {
  /** The ply of the first move, going by its move number. It is undefined if the moves have no number. */
  ply: number | undefined;
  /** The moves, with English piece letters. */
  words: readonly string[];
}

export const plyIn = ({ fullmoves, turn }: Position): number => plyOf(fullmoves, turn);

export const firstSpot = (position: Position, ply: number, diagram?: ShownFen): Spot => ({
  position,
  ply,
  key: `${ply} ${position.turn} ${boardOf(position).join('')}`,
  diagram,
});

/**
 * Returns the spots at which moves from `ply` on could start in a diagram, which may leave the side to move open. Ply 0
 * fits either side, because puzzles write "1." for whichever side begins.
 */
export const startsAt = (diagram: ShownFen, ply: number | undefined): Spot[] =>
  positionsOf(diagram.record)
    .filter((position) => !ply || ply % 2 === plyIn(position) % 2)
    .map((position) => firstSpot(position, ply ?? plyIn(position), diagram));

/**
 * True if the text's move number agrees with the position's, or if either is 1. Puzzles count from move 1 in any
 * position, and FENs use move 1 as a placeholder.
 */
export const hasFittingNumber = ({ position, ply }: Spot): boolean =>
  ply === plyIn(position) || ply < 2 || position.fullmoves === 1;

export function spotAfter(before: Spot, move: Move | undefined, run: WrittenRun, index: number): Spot {
  const position = before.position.clone();
  play(position, move);
  const key = hashOf(before.key + (move ? makeUci(move) : ''));
  return { position, ply: before.ply + 1, key, before, written: { run, index }, diagram: before.diagram };
}

/** How far moves can be played from a start. */
export interface Played {
  tip: Spot;
  count: number;
  /** True if all the moves could be played, and each `x`, `+` and `#` is correct. */
  isInFull: boolean;
}

export function playFrom(start: Spot, words: readonly string[], run: WrittenRun = { moves: [] }): Played {
  let [tip, count, hasFalseSign] = [start, 0, false];
  for (const word of words) {
    const ply = readPly(tip.position, word);
    if (!ply) break;
    hasFalseSign ||= ply.move !== undefined && falseSignOf(tip.position, ply.move, word) !== undefined;
    tip = spotAfter(tip, ply.move, run, count++);
  }
  return { tip, count, isInFull: count === words.length && !hasFalseSign };
}

/** The spot of a diagram from which moves can be played in full. */
export const startFor = (diagram: ShownFen, { ply, words }: Moves): Spot | undefined =>
  startsAt(diagram, ply).find((start) => playFrom(start, words).isInFull);

/** The spot with that ply on the way to a tip. */
export function spotAt(tip: Spot | undefined, ply: number): Spot | undefined {
  let spot = tip;
  while (spot && spot.ply > ply) spot = spot.before;
  return spot?.ply === ply ? spot : undefined;
}

export const passesThrough = (tip: Spot | undefined, { ply, key }: Spot): boolean => spotAt(tip, ply)?.key === key;

const haveSameBoard = (a: Spot, b: Spot): boolean => isShownBy(a.position, boardOf(b.position), b.position.turn);

/** One of each group of spots that have the same board. */
export const distinct = (spots: readonly Spot[]): Spot[] =>
  spots.reduce<Spot[]>((kept, spot) => (kept.some((other) => haveSameBoard(other, spot)) ? kept : [...kept, spot]), []);

/** What a game that starts at a spot continues from. */
export function continuedAt({ diagram, written }: Spot): Continued {
  return { diagram: diagram?.record, moves: written?.run.game, after: written?.run.moves[written.index] };
}
