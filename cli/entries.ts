import type { PlacedProblem } from '../core/document';
import type { Level } from '../core/rules';
import { REPORTS } from './reports';
import { ProblemCounts } from './problem-counts';

/** A problem as plain data, which can pass between threads. */
export interface ReportEntry {
  code: string;
  level: Level;
  /** In the report's format. Undefined if it will certainly not be printed. */
  written: string | undefined;
}

/** What a check reports. */
export interface Listing {
  /** Undefined if the problems are only counted. */
  format: string | undefined;
  levels: Level[];
  /** At these levels, only the first few of each code are printed. */
  folded: Level[];
}

export const FIRST_FEW = 5;

/** A thread meets its problems in their order, so one that it would fold by its own count is folded in the whole run. */
const seenByThisThread = new ProblemCounts();

/** Undefined for a problem that is not reported. Writing one may take a search for its fix. */
export function entryOf(
  file: string,
  found: PlacedProblem,
  { format, levels, folded }: Listing,
): ReportEntry | undefined {
  const { problem, level } = found;
  if (!levels.includes(level)) return undefined;
  const { code } = problem.rule;
  const isFolded = seenByThisThread.add(code, level) > FIRST_FEW && folded.includes(level);
  const written = format === undefined || isFolded ? undefined : REPORTS[format].entry(file, found);
  return { code, level, written };
}
