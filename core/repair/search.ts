import type { Board } from '../chess/board';
import { recordAfter, type FenRecord } from '../fen/record';
import { editFields, writeFen, writePlacement } from '../fen/write';
import { checkRecord } from '../rules/check-record';
import { offeredFixes } from '../rules/offered-fixes';
import { groupOf, isGrave, type Problem } from '../rules/rule';
import type { Edit } from '../text/spans';
import { boardMistakes } from './board-mistakes';
import { costAmong, costOfRecord, relatedTo, type Evidence } from './evidence';
import { fieldMistakes } from './field-mistakes';
import { isGrammar, type Guess, type RepairTarget } from './guess';
import { habitsOfWriting } from './habits';
import { oneSlip, twoSlips } from './key-slips';
import { boardCostFor, type BoardCost } from './likelihood';
import { wordsAsComment } from './words';

/** A guess that has been tried: the record that it leaves no longer has the problem. */
export interface Repair extends Guess {
  edits: Edit[];
  after: FenRecord;
  /** The problems that the repaired record, `after`, has. */
  left: Problem[];
  /** True if the repair brings no new error or warning. */
  isSound: boolean;
  /** The cost of the slip and of the position together. */
  total: number;
}

/**
 * The cost of a rule's own fix. Such a fix assumes that another notation was used on purpose, which is rarer than a
 * slip with the same result.
 */
const OWN_FIX = 3;
const NEW_PROBLEM = 12;
const UNREACHABLE = 6;
/** Each hint that is left adds this cost, so that of two repairs with the same position the tidier wins. */
const EACH_HINT = 0.5;

/**
 * How many guesses are tried, since parsing and checking each one is the costly step. More are tried if moves are
 * played from the FEN, because those may single out a guess from far down the list.
 */
const MOST_TRIES = { alone: 24, withMoves: 150 };

interface Untried {
  guess: Guess;
  /** A lower bound of its total cost. */
  least: number;
}

const isSameProblem = (a: Problem, b: Problem): boolean => a.rule === b.rule && a.message === b.message;

/** The FEN that a repair gives, with any text after the fields. */
const outcomeOf = ({ after: { fen } }: Repair): string => writeFen(fen, false) + fen.text.slice(fen.tail);

/** Finds the repairs of one problem, the likeliest first, and tries no more guesses than it must. */
export class RepairSearch {
  private readonly boardCost: BoardCost;
  private readonly evidence: Evidence;
  private readonly repairs: Repair[] = [];
  private untried: Untried[] = [];
  private triesLeft = 0;
  private hasTriedTwoSlips = false;

  constructor(
    private readonly target: RepairTarget,
    evidence: Evidence,
  ) {
    const { record, problem } = target;
    this.boardCost = boardCostFor(record);
    this.evidence = { ...evidence, neighbours: relatedTo(record.fen.placement.board, evidence.neighbours) };
    const own = offeredFixes(record, problem).map((fix, index) => ({
      ...fix,
      cost: OWN_FIX + index / 100,
      isOwn: true,
    }));
    this.consider([
      ...own,
      ...oneSlip(target),
      ...habitsOfWriting(target),
      ...wordsAsComment(target),
      ...fieldMistakes(target),
      ...boardMistakes(target),
    ]);
  }

  /** The first `count` repairs of one slip or mistake, as far as they cost at most `margin` more than the best. */
  near(count: number, margin: number): Repair[] {
    const limit = (): number =>
      Math.min(this.repairs.at(count - 1)?.total ?? Infinity, (this.repairs.at(0)?.total ?? Infinity) + margin);
    while (this.triesLeft > 0 && this.untried.length > 0 && this.untried[this.untried.length - 1].least <= limit()) {
      const [next] = this.untried.splice(-1);
      this.triesLeft--;
      this.keep(this.attempt(next));
    }
    return this.repairs.filter(({ total }) => total <= limit()).slice(0, count);
  }

  /** Like `near`, but also tries two slips unless the best is sound. A sound best repair hides the unsound ones. */
  best(count: number, margin: number): Repair[] {
    if (!this.hasTriedTwoSlips && !this.near(1, 0).at(0)?.isSound) {
      this.hasTriedTwoSlips = true;
      this.consider(twoSlips(this.target));
    }
    const found = this.near(count, margin);
    return found.at(0)?.isSound ? found.filter(({ isSound }) => isSound) : found;
  }

  private consider(guesses: readonly Guess[]): void {
    const costOf = (board: Board): number => this.boardCost(board) + costAmong(this.evidence.neighbours, board);
    const { fen } = this.target.record;
    const asWritten = costOf(fen.placement.board);
    const boardOf = ({ board, edits }: Guess): Board | undefined =>
      board ??
      (edits?.some(({ start }) => start < fen.placement.end)
        ? recordAfter(this.target.record, edits)?.fen.placement.board
        : undefined);
    for (const guess of guesses) {
      const board = boardOf(guess);
      if (guess.edits?.length !== 0)
        this.untried.push({ guess, least: guess.cost + (board ? costOf(board) : asWritten) });
    }
    // The cheapest comes last, and of equals the one that was guessed first.
    this.untried.sort((a, b) => a.least - b.least).reverse();
    this.triesLeft = this.evidence.moves.length > 0 ? MOST_TRIES.withMoves : MOST_TRIES.alone;
  }

  private attempt({ guess, least }: Untried): Repair | undefined {
    const { record, problem, all } = this.target;
    const { fen } = record;
    const edits =
      guess.edits ?? editFields(fen, { placement: guess.board && writePlacement(guess.board, fen.placement.promoted) });
    const after = recordAfter(record, edits);
    if (!after) return undefined;
    const left = checkRecord(after);
    const countIn = (problems: readonly Problem[]): number =>
      problems.filter((other) => isSameProblem(other, problem)).length;
    const fresh = left.filter((found) => !all.some((known) => isSameProblem(known, found)));
    const freshGrave = fresh.filter(({ rule }) => isGrave(rule.level));
    const isUnreachable = left.some(({ rule }) => groupOf(rule) === 'unreachable');
    // Making a text readable may uncover what else is wrong. Any other repair must not trade one problem for another.
    const isTrade = isGrammar(problem)
      ? freshGrave.filter(isGrammar).length >= all.filter(isGrammar).length
      : freshGrave.length > 0 || (isUnreachable && !isGrave(problem.rule.level));
    if (countIn(left) >= countIn(all) || (isTrade && !guess.isOwn)) return undefined;
    const hints = left.filter(({ rule }) => rule.level === 'hint').length;
    const total =
      least +
      NEW_PROBLEM * freshGrave.length +
      (isUnreachable ? UNREACHABLE : 0) +
      EACH_HINT * hints +
      costOfRecord(this.evidence, after);
    const { cost, isKeySlip, title, cause } = guess;
    return { cost, isKeySlip, title, cause, edits, after, left, isSound: freshGrave.length === 0, total };
  }

  /** Of the repairs that have the same outcome, the likeliest stays. */
  private keep(repair: Repair | undefined): void {
    if (!repair) return;
    const outcome = outcomeOf(repair);
    const twin = this.repairs.findIndex((other) => outcomeOf(other) === outcome);
    if (twin < 0) this.repairs.push(repair);
    else if (repair.total < this.repairs[twin].total) this.repairs[twin] = repair;
    this.repairs.sort((a, b) => a.total - b.total);
  }
}
