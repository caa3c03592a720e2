import type { Level } from '../../rules/rule';
import type { PlacedProblem } from './walk';

/** A problem as plain data. Lines and columns count from 1. */
export interface PlainProblem {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  level: Level;
  code: string;
  message: string;
}

export function toPlainProblem({ problem, level, lines }: PlacedProblem): PlainProblem {
  const { start, end } = lines.toRange(problem);
  return {
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
    level,
    code: problem.rule.code,
    message: problem.message,
  };
}
