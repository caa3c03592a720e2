import type { Position } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { roleOf } from '../chess/board';
import { unpadded } from './geometry';
import { SearchBoard, fromOf, promotionOf, toOf, type PackedMove } from './search-board';

/** The exact search for forced mates. As in composed problems, neither repetition nor the fifty-move rule counts. */

/** A step is one position in which the attacker is to move. A search that runs out of them gives no answer at all. */
export interface Budget {
  steps: number;
}

export class OutOfSteps extends Error {}

/** The search stops at this depth, counted in the attacker's moves. */
export const LONGEST_MATE = 20;

/** No position has this many moves, even with nine queens and with the illegal moves counted. */
const MOST_MOVES = 512;
/**
 * The buffer for generated moves, in which each ply of a search has its own stretch. All searches share the buffer,
 * because none pauses while it has moves in it.
 */
const PLIES = new Int32Array(MOST_MOVES * (2 * LONGEST_MATE + 3));

/** The two results of `defence` that are not moves: the defender is mated in time, or is stalemated. */
const LOST = 0;
const STALEMATE = -1;

/** What comes of trying a defence. */
const [ILLEGAL, FAILS, HOLDS] = [0, 1, 2];

const toMove = (ply: PackedMove): NormalMove => ({
  from: unpadded(fromOf(ply)),
  to: unpadded(toOf(ply)),
  promotion: promotionOf(ply) ? roleOf(promotionOf(ply)) : undefined,
});

/**
 * In each method, `moves` is the number of moves that the attacker has left, and `start` is the first free index of
 * `PLIES`.
 */
class MateSearch {
  readonly board: SearchBoard;
  /** For each value of `moves`, the defence that held last time. It is tried early, as it mostly holds again. */
  private readonly lastDefences = new Int32Array(LONGEST_MATE + 1);

  constructor(
    position: Position,
    private readonly budget: Budget,
  ) {
    this.board = new SearchBoard(position);
  }

  /**
   * Finds a move of the attacker that forces mate in time, or returns 0. Checks are tried first, and with one move left
   * nothing else is tried.
   */
  key(moves: number, isCheck: boolean, start: number): PackedMove {
    if (--this.budget.steps < 0) throw new OutOfSteps();
    const { board } = this;
    const end = moves > 1 ? board.generate(PLIES, start) : board.generateChecks(PLIES, start);
    for (let index = start; index < end; index++)
      if (this.mates(PLIES[index], moves, isCheck, true, end)) return PLIES[index];
    for (let index = start; moves > 1 && index < end; index++)
      if (this.mates(PLIES[index], moves, isCheck, false, end)) return PLIES[index];
    return 0;
  }

  /**
   * Whether the attacker's move forces mate in time. Callers try checks and other moves in separate passes, so the
   * answer is also false if the move is not of the kind that `wantsCheck` asks for.
   */
  private mates(ply: PackedMove, moves: number, isCheck: boolean, wantsCheck: boolean, start: number): boolean {
    const { board } = this;
    if (wantsCheck && !board.mayGiveCheck(ply)) return false;
    const before = board.make(ply);
    const mates =
      board.hasGivenCheck(ply) === wantsCheck &&
      !board.isIllegal(ply, isCheck) &&
      this.defence(moves - 1, wantsCheck, start) === LOST;
    board.takeBack(ply, before);
    return mates;
  }

  /** Finds a move of the defender that avoids mate in `moves`. Without one, it returns `LOST` or `STALEMATE`. */
  defence(moves: number, isCheck: boolean, start: number): PackedMove {
    const { board } = this;
    // Most checks are answered by a step of the king, which spares generating the other moves.
    const step = moves === 0 ? board.escape() : 0;
    if (step) return step;
    const last = moves <= 1 && board.allows(this.lastDefences[moves]) ? this.lastDefences[moves] : 0;
    const lastOutcome = last ? this.outcomeOf(last, moves, isCheck, start) : ILLEGAL;
    if (lastOutcome === HOLDS) return last;
    const end = board.generate(PLIES, start);
    if (moves > 0) this.order(start, end, moves);
    let hasMove = lastOutcome === FAILS;
    for (let index = start; index < end; index++) {
      const ply = PLIES[index];
      if (isCheck && !board.mayAnswerCheck(ply)) continue;
      const outcome = ply === last ? lastOutcome : this.outcomeOf(ply, moves, isCheck, end);
      if (outcome === HOLDS) return (this.lastDefences[moves] = ply);
      hasMove ||= outcome === FAILS;
    }
    return hasMove || isCheck ? LOST : STALEMATE;
  }

  private outcomeOf(defence: PackedMove, moves: number, isCheck: boolean, start: number): number {
    const { board } = this;
    const before = board.make(defence);
    let outcome = board.isIllegal(defence, isCheck) ? ILLEGAL : HOLDS;
    if (outcome === HOLDS && moves > 0 && this.key(moves, board.hasGivenCheck(defence), start)) outcome = FAILS;
    board.takeBack(defence, before);
    return outcome;
  }

  /** Puts the likeliest defences first. A check leaves the attacker few moves, so it is quickly proved or refuted. */
  private order(start: number, end: number, moves: number): void {
    const { board } = this;
    let front = start;
    for (let index = front; moves > 1 && index < end; index++) {
      const ply = PLIES[index];
      if (!board.mayGiveCheck(ply)) continue;
      const before = board.make(ply);
      if (board.hasGivenCheck(ply)) swap(front++, index);
      board.takeBack(ply, before);
    }
    for (let index = front; index < end; index++) if (PLIES[index] === this.lastDefences[moves]) swap(front++, index);
    for (let index = front; index < end; index++) if (board.men[toOf(PLIES[index])] !== 0) swap(front++, index);
  }

  /** Every first move that mates in time, checks first. Other searches may run between two of them. */
  *keys(moves: number): Generator<PackedMove, void> {
    if (--this.budget.steps < 0) throw new OutOfSteps();
    const { board } = this;
    const isCheck = board.isCheck();
    const plies = PLIES.slice(0, board.generate(PLIES, 0));
    for (const wantsCheck of moves > 1 ? [true, false] : [true])
      for (const ply of plies) if (this.mates(ply, moves, isCheck, wantsCheck, 0)) yield ply;
  }
}

function swap(one: number, other: number): void {
  const ply = PLIES[one];
  PLIES[one] = PLIES[other];
  PLIES[other] = ply;
}

/**
 * The first moves that force mate in at most so many moves, each searched for when it is asked for. Like the functions
 * below, it may throw `OutOfSteps`.
 */
export function* keysOf(position: Position, moves: number, budget: Budget): Generator<NormalMove, void> {
  for (const key of new MateSearch(position, budget).keys(moves)) yield toMove(key);
}

export const keyMoveOf = (position: Position, moves: number, budget: Budget): NormalMove | undefined =>
  keysOf(position, moves, budget).next().value ?? undefined;

/**
 * A move with which the side to move avoids being mated in `moves` moves. The result is 'stalemate' if the side is
 * stalemated, and undefined if it cannot avoid the mate.
 */
export function defenceOf(position: Position, moves: number, budget: Budget): NormalMove | 'stalemate' | undefined {
  const defence = new MateSearch(position, budget).defence(moves, position.isCheck(), 0);
  if (defence === STALEMATE) return 'stalemate';
  return defence === LOST ? undefined : toMove(defence);
}
