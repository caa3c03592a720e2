import type { Position } from 'chessops/chess';
import type { Scope } from '../find/runs';
import { firstSpot, hasFittingNumber, passesThrough, spotAt, startsAt, type Moves } from './spots';
import { NO_LINES, type OpenLines, type ShownFen, type Sideline, type Spot, type Story } from './story';

/**
 * Lists the ways in which a run of moves in prose can attach to the open lines of one reading. The kinds of way, called
 * steps, are tried in a fixed order.
 */

export interface RunToPlace extends Moves {
  /** True if the run is in bold type or in a fence, which is how writers mark the main line. */
  isMarked: boolean;
  opensParagraph: boolean;
  scope: Scope;
  /** The offset in its block at which the run begins. */
  start: number;
}

/** One way to attach a run. */
export interface Way {
  step: 'diagram' | 'continuation' | 'mention' | 'branch' | 'new game';
  start: Spot;
  /** The sideline that the run continues or branches from, if it attaches to one. */
  sideline?: Sideline;
  /** Returns the readings once the run has led to `tip`. There are none if the run turns out not to fit this step. */
  readingsAfter(tip: Spot): OpenLines[];
}

const isWithin = (inner: Scope | undefined, outer: Scope): boolean =>
  inner !== undefined && (inner === outer || isWithin(inner.parent, outer));

/** Lists the ways in which one run could attach to one reading. */
export class Steps {
  private readonly lines: OpenLines;
  /** Once a game has marked its main line, an unmarked run is an aside. So is any run in brackets. */
  private readonly isAside: boolean;

  constructor(
    reading: OpenLines,
    private readonly run: RunToPlace,
    private readonly story: Story,
  ) {
    const sidelines = reading.sidelines.filter(({ scope }) => isWithin(run.scope, scope));
    this.lines = { ...reading, sidelines, isMarked: reading.isMarked || run.isMarked };
    this.isAside = run.scope.parent !== undefined || (reading.isMarked && !run.isMarked);
  }

  /** The ways of each step in turn. The run takes the first step from which it can be played in full. */
  *inOrder(): Generator<Way[]> {
    const { lines, run, story } = this;
    yield this.fromDiagram(lines.newDiagram);
    yield this.continuations();
    if (run.ply === undefined) return;
    const onMain = spotAt(lines.main, run.ply);
    yield onMain ? [this.mention(onMain)] : [];
    const [fromMain, fromSidelines] = [
      onMain ? [this.branchFromMain(onMain)] : [],
      this.branchesFromSidelines(run.ply),
    ];
    // As in PGN, brackets give an alternative to a written move. At its end the main line has no move to replace, so
    // there a run in brackets tries the sidelines first.
    if (run.scope.parent && onMain === lines.main) yield* [fromSidelines, fromMain];
    else yield [...fromMain, ...fromSidelines];
    // A diagram that illustrates the moves above may also be set as a puzzle, whose solution is numbered afresh.
    yield this.fromDiagram(story.illustrated?.diagram);
  }

  /** A run from move 1 may also begin a new game. An aside does so only below a heading. */
  newGame(usual: Position): Way {
    return this.beginning('new game', firstSpot(usual, 0), !this.isAside || this.story.isPastHeading === true);
  }

  private fromDiagram(diagram: ShownFen | undefined): Way[] {
    const starts = diagram ? startsAt(diagram, this.run.ply).filter(hasFittingNumber) : [];
    return starts.map((start) => this.beginning('diagram', start, true));
  }

  /**
   * Returns the way for a run that starts a line afresh. If `mayLead`, the run may become the main line. An aside is
   * also read as a sideline, since the marked game may go on below it.
   */
  private beginning(step: Way['step'], start: Spot, mayLead: boolean): Way {
    const { isAside, run } = this;
    const readingsAfter = (tip: Spot): OpenLines[] => [
      ...(mayLead && !run.scope.parent ? [{ ...NO_LINES, main: tip, isMarked: run.isMarked }] : []),
      ...(isAside ? [this.withSideline(start, tip, 0)] : []),
    ];
    return { step, start, readingsAfter };
  }

  private continuations(): Way[] {
    const { lines, run } = this;
    const { main, sidelines } = lines;
    const { illustrated } = this.story;
    const stopsBefore = ({ ply }: Spot): boolean => ply === (run.ply ?? ply);
    const ways: Way[] = [];
    if (main && !this.isAside && stopsBefore(main))
      ways.push({ step: 'continuation', start: main, readingsAfter: (tip) => [this.withMain(tip)] });
    if (run.isMarked) return ways;
    sidelines.forEach((sideline, index) => {
      const extended = (tip: Spot): OpenLines =>
        sideline.scope === run.scope
          ? { ...lines, sidelines: [...sidelines.slice(0, index), { ...sideline, tip }] }
          : this.withSideline(sideline.tip, tip, index + 1);
      if (stopsBefore(sideline.tip))
        ways.push({ step: 'continuation', start: sideline.tip, sideline, readingsAfter: (tip) => [extended(tip)] });
    });
    // A diagram keeps the line that it illustrates open for the run below it.
    if (illustrated && stopsBefore(illustrated) && illustrated.key !== main?.key) {
      const readingsAfter = (tip: Spot): OpenLines[] => [this.withSideline(illustrated, tip, 0)];
      ways.push({ step: 'continuation', start: illustrated, readingsAfter });
    }
    return ways;
  }

  /**
   * Returns the way for a run that only repeats moves of the main line. The text may follow those with other moves, so
   * they stay open like a sideline.
   */
  private mention(start: Spot): Way {
    const { main, sidelines } = this.lines;
    const readingsAfter = (tip: Spot): OpenLines[] => {
      const end = spotAt(main, tip.ply);
      return end?.key === tip.key ? [this.withSideline(start, end, sidelines.length)] : [];
    };
    return { step: 'mention', start, readingsAfter };
  }

  private branchFromMain(start: Spot): Way {
    const leads = this.run.isMarked && this.run.opensParagraph && !this.isAside;
    return {
      step: 'branch',
      start,
      readingsAfter: (tip) => [leads ? this.withMain(tip) : this.withSideline(start, tip, 0)],
    };
  }

  private branchesFromSidelines(ply: number): Way[] {
    return this.lines.sidelines.flatMap((sideline, index): Way[] => {
      // Up to its base, a sideline shares its moves with the line that it leaves, so a branch there belongs to that
      // line. The exception is a sideline whose base is not on the main line, such as a game of its own.
      const isOwn = ply > sideline.base.ply || !passesThrough(this.lines.main, sideline.base);
      const start = isOwn ? spotAt(sideline.tip, ply) : undefined;
      if (!start) return [];
      return [{ step: 'branch', start, sideline, readingsAfter: (tip) => [this.withSideline(start, tip, index + 1)] }];
    });
  }

  private withMain(tip: Spot): OpenLines {
    return { ...NO_LINES, main: tip, isMarked: this.lines.isMarked };
  }

  /** The first `kept` sidelines stay open, and so do those outside the run's brackets. */
  private withSideline(base: Spot, tip: Spot, kept: number): OpenLines {
    const { scope, start } = this.run;
    const open = this.lines.sidelines.filter((other, index) => index < kept || other.scope !== scope);
    return { ...this.lines, sidelines: [...open, { base, tip, scope, start }] };
  }
}
