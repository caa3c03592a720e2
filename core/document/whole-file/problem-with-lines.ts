import type { Levels } from '../../rules/levels';
import type { Level, Problem } from '../../rules/rule';
import type { BlockLines } from '../../text/line-index';

/** A problem, with the lines that turn its offsets into a place in the text. */
export interface ProblemWithLines {
  problem: Problem;
  level: Level;
  lines: BlockLines;
}

/** Those of a block's problems whose rules are on. */
export const shownWithLines = (lines: BlockLines, problems: readonly Problem[], levels: Levels): ProblemWithLines[] =>
  problems.flatMap((problem) => {
    const level = levels.get(problem.rule);
    return level ? { problem, level, lines } : [];
  });
