import type { ProblemWithLines } from '../core/document';
import type { Level } from '../core/rules';
import { REPORTS } from './reports';
import { ProblemCounts } from './problem-counts';

/** A problem as plain data, which can pass between threads. */
export interface ReportEntry {
  code: string;
  level: Level;
  /** The problem as text in the report's format. It is undefined if the problem will certainly not be printed. */
  written: string | undefined;
}

/** Says which problems a check lists, and in which format. */
export interface Listing {
  /** The name of the report's format, such as "json". It is undefined if the problems are only counted. */
  format: string | undefined;
  levels: Level[];
  /** At these levels, only the first few problems of each code are printed, and the rest are just counted. */
  folded: Level[];
}

export const FIRST_FEW = 5;

/**
 * Each thread counts the problems that it has seen, so as not to write out those that will be folded away. That is safe
 * because it sees them in the order of the output: a code's sixth problem here is at least the sixth of the run.
 */
const seenByThisThread = new ProblemCounts();

/**
 * Returns undefined if the problem's level is not listed. A problem that will not be printed gets no text, because
 * writing the text may take a search for the problem's fix.
 */
export function entryOf(
  file: string,
  found: ProblemWithLines,
  { format, levels, folded }: Listing,
): ReportEntry | undefined {
  const { problem, level } = found;
  if (!levels.includes(level)) return undefined;
  const { code } = problem.rule;
  const isFolded = seenByThisThread.add(code, level) > FIRST_FEW && folded.includes(level);
  const written = format === undefined || isFolded ? undefined : REPORTS[format].entry(file, found);
  return { code, level, written };
}
