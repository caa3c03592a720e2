import type { Position } from 'chessops/chess';
import { distinct, playFrom, type Moves, type Played } from './spots';
import { Steps, type RunToPlace, type Way } from './steps';
import { NO_LINES, type OpenLines, type Spot, type Story, type WrittenRun } from './story';

/** Tries a run in every reading of a story. Its start is certain only if all that fit agree on the position. */

/** A way to attach a run, with how far the run could be played from there. */
export interface Attempt extends Played {
  way: Way;
}

export interface Placing {
  /** The attempts that were accepted. They play the whole run or, if it has a wrong move, as far as that move. */
  taken: Attempt[];
  /** The spot that the run starts from, if that is certain. */
  start: Spot | undefined;
  /** Every way that was tried. */
  tried: Attempt[];
  written: WrittenRun;
}

/** With more readings than this, all are dropped, and the text goes on as if no line were open. */
const MOST_READINGS = 32;

/** Finds where a run starts. `usual` is the start position of a new game, or undefined if the run may begin none. */
export function place(story: Story, run: RunToPlace, usual: Position | undefined): Placing {
  const written: WrittenRun = { moves: [] };
  const [tried, played] = [[] as Attempt[], new Map<string, Played>()];
  // A single move fits many positions by chance. If its number lies among those of the runs above that fit nowhere, it
  // probably belongs with them, so it may neither branch off nor begin a game.
  const { lost } = story;
  const isAmongLost = run.words.length === 1 && lost && lost.from <= (run.ply ?? NaN) && (run.ply ?? NaN) <= lost.to;
  function fitting(ways: readonly Way[]): Attempt[] {
    const attempts = ways
      .filter(({ step }) => !isAmongLost || (step !== 'branch' && step !== 'new game'))
      .map((way) => {
        const result = played.get(way.start.key) ?? playFrom(way.start, run.words, written);
        played.set(way.start.key, result);
        return { ...result, way };
      });
    tried.push(...attempts);
    const inFull = attempts.filter(({ isInFull, way, tip }) => isInFull && way.readingsAfter(tip).length > 0);
    // The starts of one diagram differ only in what its FEN leaves open, so the first that fits is enough.
    return inFull[0]?.way.step === 'diagram' ? inFull.slice(0, 1) : inFull;
  }
  const taken = story.readings.flatMap((reading) => {
    const steps = new Steps(reading, run, story);
    let found: Attempt[] = [];
    for (const ways of steps.inOrder()) if ((found = fitting(ways)).length > 0) break;
    return usual && run.ply === 0 ? [...found, ...fitting([steps.newGame(usual)])] : found;
  });
  return placingBy(taken, { tried, written });
}

export function placingBy(taken: Attempt[], { tried, written }: Pick<Placing, 'tried' | 'written'>): Placing {
  const starts = distinct(taken.map(({ way }) => way.start));
  return { taken, start: starts.length === 1 ? starts[0] : undefined, tried, written };
}

const signatureOf = ({ main, sidelines, isMarked, newDiagram }: OpenLines): string =>
  [main?.key, isMarked, newDiagram !== undefined, ...sidelines.map(({ tip, start }) => tip.key + start)].join();

export function withoutRepeats(readings: readonly OpenLines[]): readonly OpenLines[] {
  const different = [...new Map(readings.map((reading) => [signatureOf(reading), reading])).values()];
  return different.length > MOST_READINGS ? [NO_LINES] : different;
}

/** The story once a run has led to these tips and readings. */
export function storyAfter(
  story: Story,
  readings: readonly OpenLines[],
  tips: readonly Spot[],
  isCertain: boolean,
): Story {
  return {
    ...story,
    readings: withoutRepeats(readings),
    runEnds: isCertain ? { item: tips[0], earlier: story.runEnds } : story.runEnds,
    recent: tips.reduce((earlier, item) => ({ item, earlier }), story.recent),
    illustrated: undefined,
    isPastHeading: false,
    lost: undefined,
    isInDoubt: !isCertain,
    justAbove: undefined,
  };
}

/** The story after a run that fits nowhere. Its readings stay, since the run may be an aside about another game. */
export function storyAfterLost(story: Story, { ply, words }: Moves): Story {
  const { from = Infinity, to = -Infinity } = story.lost ?? {};
  const lost = ply === undefined ? story.lost : { from: Math.min(from, ply), to: Math.max(to, ply + words.length) };
  return { ...story, lost, justAbove: undefined };
}
