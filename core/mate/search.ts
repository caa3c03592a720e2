import type { Position } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { roleOf } from '../chess/board';
import { squareOf } from './geometry';
import { SearchBoard, fromOf, promotionOf, toOf, type Ply } from './search-board';

/** The exact search for forced mates. As in composed problems, neither repetition nor the fifty-move rule counts. */

/** A step is one position in which the attacker is to move. A search that runs out of them gives no answer at all. */
export interface Budget {
  steps: number;
}

export class OutOfSteps extends Error {}

/** No longer mate is searched for. */
export const LONGEST_MATE = 20;

/** More than any board has, even with nine queens and moves that are illegal. */
const MOST_MOVES = 512;
/** Each ply of the search has its own stretch. A search never pauses, so all can share it. */
const PLIES = new Int32Array(MOST_MOVES * (2 * LONGEST_MATE + 3));

/** What `defence` gives besides a move. */
const LOST = 0;
const STALEMATE = -1;

/** What comes of trying a defence. */
const [ILLEGAL, FAILS, HOLDS] = [0, 1, 2];

const toMove = (ply: Ply): NormalMove => ({
  from: squareOf(fromOf(ply)),
  to: squareOf(toOf(ply)),
  promotion: promotionOf(ply) ? roleOf(promotionOf(ply)) : undefined,
});

/** `moves` always counts those that the attacker has left, and `start` is where `PLIES` is free. */
class Search {
  readonly board: SearchBoard;
  /** By `moves`: the defence that held last time, which mostly holds again. */
  private readonly lastDefences = new Int32Array(LONGEST_MATE + 1);

  constructor(
    position: Position,
    private readonly budget: Budget,
  ) {
    this.board = new SearchBoard(position);
  }

  /** The attacker is to move. Checks come first, and a last move must be one. */
  key(moves: number, isCheck: boolean, start: number): Ply {
    if (--this.budget.steps < 0) throw new OutOfSteps();
    const { board } = this;
    const end = moves > 1 ? board.generate(PLIES, start) : board.generateChecks(PLIES, start);
    for (let pass = 0; pass < (moves > 1 ? 2 : 1); pass++) {
      for (let index = start; index < end; index++) {
        const ply = PLIES[index];
        if (pass === 0 && !board.mayGiveCheck(ply)) continue;
        const before = board.make(ply);
        const givesCheck = board.hasGivenCheck(ply);
        const mates =
          givesCheck === (pass === 0) &&
          !board.isIllegal(ply, isCheck) &&
          this.defence(moves - 1, givesCheck, end) === LOST;
        board.takeBack(ply, before);
        if (mates) return ply;
      }
    }
    return 0;
  }

  /** The defender is to move. */
  defence(moves: number, isCheck: boolean, start: number): Ply {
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
      const outcome = ply === last ? lastOutcome : this.outcomeOf(ply, moves, isCheck, end);
      if (outcome === HOLDS) return (this.lastDefences[moves] = ply);
      hasMove ||= outcome === FAILS;
    }
    return hasMove || isCheck ? LOST : STALEMATE;
  }

  private outcomeOf(defence: Ply, moves: number, isCheck: boolean, start: number): number {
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

  /** Each legal move, with the defence that holds against it. */
  defences(moves: number): Map<Ply, Ply> {
    const { board } = this;
    const [isCheck, end] = [board.isCheck(), board.generate(PLIES, 0)];
    const found = new Map<Ply, Ply>();
    for (let index = 0; index < end; index++) {
      const ply = PLIES[index];
      const before = board.make(ply);
      if (!board.isIllegal(ply, isCheck)) found.set(ply, this.defence(moves - 1, board.hasGivenCheck(ply), end));
      board.takeBack(ply, before);
    }
    return found;
  }
}

function swap(one: number, other: number): void {
  const ply = PLIES[one];
  PLIES[one] = PLIES[other];
  PLIES[other] = ply;
}

/** A first move that forces mate in at most so many moves. Like the functions below, it may throw `OutOfSteps`. */
export function keyOf(position: Position, moves: number, budget: Budget): NormalMove | undefined {
  const key = new Search(position, budget).key(moves, position.isCheck(), 0);
  return key ? toMove(key) : undefined;
}

export function keysOf(position: Position, moves: number, budget: Budget): NormalMove[] {
  return [...new Search(position, budget).defences(moves)].flatMap(([ply, defence]) =>
    defence === LOST ? toMove(ply) : [],
  );
}

/** For the side to move: a move after which it is not mated in so many moves. Undefined if it is mated anyway. */
export function defenceOf(position: Position, moves: number, budget: Budget): NormalMove | 'stalemate' | undefined {
  const defence = new Search(position, budget).defence(moves, position.isCheck(), 0);
  if (defence === STALEMATE) return 'stalemate';
  return defence === LOST ? undefined : toMove(defence);
}
