import { TABLE, namesStartPosition } from '../document/containers/table';
import { walk, type BlockWithLines, type Driver } from '../document/driver/driver';
import { figuresIn } from '../draw/figures';
import { STATED_TURN } from '../rules/mate/mate-rules';
import { groupOf, type Group, type Problem } from '../rules/rule';
import { lastIndexUpTo } from '../text/binary-search';
import { touches } from '../text/spans';
import { textSource, wholeTextOf } from '../text/text-source';
import type { ExportMessage, ExportJob, PositionRange } from './job';
import type { Lesson } from './lesson';
import { entriesOfLesson } from './lesson-puzzles';
import { withBareFences } from './markup-scan';
import { LEFT_OUT, puzzlesOrWarningsIn, isPuzzle, withClaims, type PuzzleOrWarning, type Puzzle } from './puzzles';

/** Picks the puzzles in a range, and collects their problems and a warning for each thing that is left out. */

export interface ChosenPuzzles {
  puzzles: Puzzle[];
  /** The number of puzzles from the file's start up to the end of the range. */
  count: number;
  errors: ExportMessage[];
  warnings: ExportMessage[];
  /**
   * The warnings that a caption or comment gives the move to the other side than the FEN does, by the FEN's line. They
   * are kept apart so that one can be dropped when the exercise on that line warns about its side to move too.
   */
  sideWarnings: Map<number, ExportMessage>;
}

/** Warnings of these rule groups are left out, since a worksheet does not show a FEN's move counters. */
const UNSEEN_GROUPS: Group[] = ['halfmove', 'fullmove'];

type LineAt = (offset: number) => number;

const lineFinder =
  ({ lines }: BlockWithLines): LineAt =>
  (offset) =>
    lines.toPosition(offset).line + 1;

function addProblems(choice: ChosenPuzzles, driver: Driver, block: BlockWithLines): void {
  const [{ games }, lineAt] = [block.analysis, lineFinder(block)];
  const breaks = games.flatMap((game) => game.breaks).sort((a, b) => a.start - b.start);
  function isAtBreak({ start }: Problem): boolean {
    const nearest = breaks[lastIndexUpTo(breaks.length, (index) => breaks[index].start, start)];
    return nearest !== undefined && touches(nearest, start);
  }
  for (const { problem: found, level } of driver.shownIn(block)) {
    if (level !== 'error' && level !== 'warning') continue;
    const reported = { line: lineAt(found.start), message: found.message };
    // A listed move that cannot be played is only a warning, but the solution would be wrong.
    if (level === 'error' || isAtBreak(found)) choice.errors.push(reported);
    else if (found.rule === STATED_TURN) choice.sideWarnings.set(lineAt((found.related?.[0] ?? found).start), reported);
    else if (!UNSEEN_GROUPS.includes(groupOf(found.rule))) choice.warnings.push(reported);
  }
}

/** Returns whether any of the entries is a puzzle in the range. */
function addEntries(
  choice: ChosenPuzzles,
  entries: readonly PuzzleOrWarning[],
  { first, last }: PositionRange,
): boolean {
  const known = choice.puzzles.length;
  for (const entry of entries) {
    if (choice.count >= last) break;
    if (isPuzzle(entry)) {
      choice.count++;
      if (choice.count >= first) choice.puzzles.push(entry);
    } else if (first === 1 || choice.count >= first) choice.warnings.push(entry);
  }
  return choice.puzzles.length > known;
}

/** A solution may stand anywhere below its diagram, so the problems of the whole lesson count. */
function addLesson(
  choice: ChosenPuzzles,
  { source, container, check }: ExportJob,
  range: PositionRange,
  lesson: Lesson,
): void {
  const text = withBareFences(wholeTextOf(source));
  const { fences, prose, claims } = figuresIn(text, check);
  const { driver, blocks } = walk(textSource(text), container, check);
  for (const block of blocks) addProblems(choice, driver, block);
  addEntries(choice, withClaims(entriesOfLesson(fences, prose, lesson), claims), range);
}

/** Stops reading at the end of the range, and ignores the problems of blocks outside it. */
function addFile(choice: ChosenPuzzles, job: ExportJob, range: PositionRange): void {
  const { driver, blocks } = walk(job.source, job.container, job.check);
  for (const block of blocks) {
    const [{ analysis }, lineAt] = [block, lineFinder(block)];
    const entries = withClaims(puzzlesOrWarningsIn(analysis, lineAt), analysis.claims);
    if (job.container === TABLE && namesStartPosition(block.text, block.context.inherited))
      entries.unshift({ line: lineAt(0), message: LEFT_OUT.startWord });
    const isChosen = addEntries(choice, entries, range);
    if (isChosen || !job.range) addProblems(choice, driver, block);
    if (choice.count >= range.last) return;
  }
}

export function choosePuzzles(job: ExportJob, range: PositionRange, lesson: Lesson | undefined): ChosenPuzzles {
  const choice: ChosenPuzzles = { puzzles: [], count: 0, errors: [], warnings: [], sideWarnings: new Map() };
  if (lesson) addLesson(choice, job, range, lesson);
  else addFile(choice, job, range);
  return choice;
}
