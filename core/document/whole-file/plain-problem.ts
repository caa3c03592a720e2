import type { Level } from '../../rules/rule';
import type { Extent } from '../../text/line-index';
import type { ProblemWithLines } from './problem-with-lines';

/** An extent as people and other programs read it. Lines and columns count from 1. */
export interface PlainExtent {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** A problem as plain data. */
export interface PlainProblem extends PlainExtent {
  level: Level;
  code: string;
  message: string;
}

export const toPlainExtent = ({ start, end }: Extent): PlainExtent => ({
  line: start.line + 1,
  column: start.character + 1,
  endLine: end.line + 1,
  endColumn: end.character + 1,
});

export const toPlainProblem = ({ problem, level, lines }: ProblemWithLines): PlainProblem => ({
  ...toPlainExtent(lines.toRange(problem)),
  level,
  code: problem.rule.code,
  message: problem.message,
});
