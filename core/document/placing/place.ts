import type { Position } from 'chessops/chess';
import { distinct, playFrom, type Moves, type Played } from './spots';
import { Steps, type RunToPlace, type Way } from './steps';
import { NO_LINES, type OpenLines, type Spot, type Story, type WrittenRun } from './story';

/** Takes a run through all readings of a story. It has a board only if they all give the same one. */

/** A way from which the run has been played. */
export interface Attempt extends Played {
  way: Way;
}

export interface Placing {
  /** The ways that the readings have taken. For a run with a slip, they are the ways to that slip. */
  taken: Attempt[];
  /** Set if the run's position is certain. */
  start: Spot | undefined;
  /** Every way that was tried. */
  tried: Attempt[];
  written: WrittenRun;
}

/** Past this many readings, the text counts as one whose lines are not known. */
const MOST_READINGS = 32;

/** `usual` is the start of a new game, and is undefined if the run may begin none. */
export function place(story: Story, run: RunToPlace, usual: Position | undefined): Placing {
  const written: WrittenRun = { moves: [] };
  const [tried, played] = [[] as Attempt[], new Map<string, Played>()];
  // One move fits many a position by chance, so it proves nothing among moves whose position is not known.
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
    // The starts of one diagram differ only in what its FEN leaves open.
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
    lineEnds: isCertain ? { item: tips[0], earlier: story.lineEnds } : story.lineEnds,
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
