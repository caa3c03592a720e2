import { boardEquals } from 'chessops/board';
import type { Position } from 'chessops/chess';
import { plyOf } from '../../pgn/syntax/numbers';
import type { Scope, Setting } from '../find/runs';
import { hasMoves, isFen, isLine, mainLineIn, type Seen } from './current-game';
import {
  endOf,
  plyAt,
  positionAt,
  positionsOf,
  spotOnTheWay,
  type Known,
  type KnownFen,
  type KnownLine,
  type Spot,
} from './known';

/** The known positions that a run of moves may continue from, in the order in which equals win. */

/** Moves that name no position of their own. */
export interface Sought {
  /** Undefined if they have no number. */
  ply: number | undefined;
  /** In English letters. */
  words: readonly string[];
  setting: Setting;
  scope?: Scope;
}

/** `next`: the text has just stopped there. `remote`: the text has left it, or it has another number. */
type Nearness = 'next' | 'near' | 'remote';

/** Without a spot and a FEN, it is the usual start. */
export interface Start {
  position: Position;
  spot?: Spot;
  fen?: KnownFen;
  nearness: Nearness;
  /** The text or the FEN gives it the run's number, and that is not the 1 which puzzles give to any position. */
  hasNumber: boolean;
  isPastHeading: boolean;
}

const startAt = (spot: Spot, nearness: Nearness, isPastHeading: boolean): Start => ({
  position: positionAt(spot),
  spot,
  nearness,
  hasNumber: plyAt(spot) > 0,
  isPastHeading,
});

function startsAtFen(fen: KnownFen, ply: number | undefined, nearness: Nearness, isPastHeading: boolean): Start[] {
  return positionsOf(fen.record).flatMap((position) => {
    const own = plyOf(position.fullmoves, position.turn);
    // Puzzles write "1." for whoever begins, and FENs write 1 for any move number.
    if (ply && ply % 2 !== own % 2) return [];
    const hasNumber = ply === own && own > 1;
    const isUsable = fen.isPlayable && (hasNumber || ply === undefined || ply < 2 || own < 2);
    return { position, fen, nearness: isUsable ? nearness : 'remote', hasNumber, isPastHeading };
  });
}

const isWithin = (inner: Scope | undefined, outer: Scope | undefined): boolean =>
  inner !== undefined && (inner === outer || isWithin(inner.parent, outer));

const lastSetAlike = ({ setting }: Sought, current: readonly Seen[]): Seen<KnownLine> | undefined =>
  current.filter(isLine).find(({ entry }) => entry.setting === setting && entry.role === 'main' && !entry.isMention);

/** A main line goes on where the last one that is set alike has stopped, and a sideline within its paragraph. */
export function* continuations(sought: Sought, current: readonly Seen[]): Generator<Start> {
  const { ply, setting, scope } = sought;
  const alike = lastSetAlike(sought, current);
  const end = alike?.entry.game.isPlayedOut ? endOf(alike.entry) : undefined;
  // Moves from 1, or without a number, below a new diagram are rather its solution.
  const isSolution = (ply ?? 0) < 2 && current.slice(0, alike && current.indexOf(alike)).some(isFen);
  if (alike && end && !isSolution && plyAt(end) === (ply ?? plyAt(end)))
    yield startAt(end, 'next', alike.isPastHeading);
  for (const seen of setting === 'plain' ? current : []) {
    if (isFen(seen)) return;
    const spot = isLine(seen) && isWithin(scope, seen.entry.scope) && spotOnTheWay(endOf(seen.entry), ply ?? -1);
    if (spot) yield startAt(spot, 'near', false);
  }
}

/** The diagrams whose solutions are gathered here and still to come, in their order. */
function unsolved(known: Iterable<Known>): KnownFen[] {
  const [diagrams, solved] = [[] as KnownFen[], new Set<KnownFen>()];
  let isGathered = false;
  for (const entry of known) {
    if (entry.kind === 'solutions' && diagrams.length > 0) break;
    isGathered ||= entry.kind === 'solutions';
    if (entry.kind === 'line' && entry.beginsGame) {
      if (!entry.fen) break;
      solved.add(entry.fen);
    }
    if (entry.kind !== 'fen') continue;
    // Without such a heading, it shows by a solution that has passed over the latest diagram.
    if (solved.has(entry) || (!isGathered && solved.size === 0)) break;
    diagrams.unshift(entry);
  }
  return diagrams;
}

/** With so many men on the board, the first moves of any game may fit by chance. */
const MEN_OF_AN_OPENING = 28;

/** Whether moves from "1." more likely begin a game than go on from a FEN. One move in a fence is rather a solution. */
function isRatherNewGame({ ply, words, setting }: Sought, { position, isPastHeading }: Start): boolean {
  const isOpening = position.board.occupied.size() >= MEN_OF_AN_OPENING && (isPastHeading || position.fullmoves > 1);
  return ply === 0 && isOpening && (words.length > 1 || setting !== 'fence');
}

/** Whether a FEN's position is one of the line above it, and so is known by that line's numbers. */
function illustrates({ position }: Start, above: Seen<KnownLine> | undefined): boolean {
  const end = above && endOf(above.entry);
  const spots = end ? [end, spotOnTheWay(end, plyOf(position.fullmoves, position.turn))] : [];
  return spots.some((spot) => spot?.node && boardEquals(positionAt(spot).board, position.board));
}

/** After a gap in its numbers, a main line in prose must not be taken for the rest of a sideline that has left it. */
function isDetour(line: KnownLine, { ply = 0, setting }: Sought, alike: KnownLine | undefined): boolean {
  const stop = alike && endOf(alike);
  if (!stop || setting === 'fence' || line.setting === setting || plyAt(stop) >= ply) return false;
  const passing = spotOnTheWay(endOf(line), plyAt(stop));
  return passing !== undefined && !boardEquals(positionAt(passing).board, positionAt(stop).board);
}

const endsOfVariations = (line: KnownLine): Spot[] =>
  line.game.moves.filter(({ depth, children }) => depth > 0 && children.length === 0).map((node) => ({ line, node }));

export function* startsFor(
  sought: Sought,
  known: Iterable<Known>,
  current: readonly Seen[],
  usual: Position | undefined,
): Generator<Start> {
  const { ply, words, setting } = sought;
  const alike = lastSetAlike(sought, current)?.entry;
  const passed = new Set<KnownLine>();
  function onLine(line: KnownLine, nearness: Nearness, isPastHeading: boolean): Start[] {
    const spot = ply ? spotOnTheWay(endOf(line), ply, passed) : undefined;
    return spot && !isDetour(line, sought, alike) ? [startAt(spot, nearness, isPastHeading)] : [];
  }
  const mayOpenGame = usual && (ply === 0 || (ply === undefined && words.length > 1));
  const atUsual: Start[] = mayOpenGame
    ? [{ position: usual, nearness: 'near', hasNumber: false, isPastHeading: false }]
    : [];
  const main = mainLineIn(current)?.entry;
  const repeatsOpening = ply === 0 && main && !spotOnTheWay(endOf(main), 0)?.line.fen && hasMoves(main, 0, words);

  yield* continuations(sought, current);
  if (ply === undefined && setting !== 'fence') return;
  if (repeatsOpening && setting !== 'fence') yield* atUsual;
  for (const fen of unsolved(known)) yield* startsAtFen(fen, ply, 'near', true);

  const latestFen = current.find(isFen);
  const doubtful: Start[] = [];
  for (const [index, seen] of current.entries()) {
    if (isLine(seen) && seen.entry.role !== 'sideline' && !seen.isLeft)
      yield* onLine(seen.entry, 'near', seen.isPastHeading);
    for (const start of isFen(seen)
      ? startsAtFen(seen.entry, ply, seen === latestFen ? 'next' : 'near', seen.isPastHeading)
      : []) {
      if (start.hasNumber) yield start;
      else if (seen !== latestFen || start.nearness === 'remote') continue;
      else if (ply && illustrates(start, current.slice(index).find(isLine)))
        doubtful.push({ ...start, nearness: ply === 1 ? 'near' : 'remote' });
      else if (isRatherNewGame(sought, start)) doubtful.push({ ...start, nearness: 'near' });
      else yield start;
    }
  }
  yield* atUsual;
  yield* doubtful;
  for (const { entry, isPastHeading, isLeft } of current.filter(isLine)) {
    const isNear = !isLeft || hasMoves(entry, ply ?? 0, words);
    if (isNear) yield* onLine(entry, 'near', isPastHeading);
    for (const spot of endsOfVariations(entry)) if (plyAt(spot) === ply) yield startAt(spot, 'near', true);
  }
  // One move can be played in many a position that the text has left.
  for (const entry of words.length > 1 || setting === 'fence' ? known : []) {
    if (entry.kind === 'fen') yield* startsAtFen(entry, ply, 'remote', true);
    else if (entry.kind === 'line') yield* onLine(entry, 'remote', true);
  }
}
