import { toPlainProblem, type ProblemWithLines } from '../core/document';
import type { Level } from '../core/rules';
import { lengthWithoutLineEnd } from '../core/text';
import { withForwardSlashes } from '../workspace/disk/paths';
import { pathInRepository } from '../workspace/disk/repository';
import { colored, printable } from './output';
import { SarifReport } from './sarif';

const COLORS: Record<Level, number> = { error: 31, warning: 33, information: 34, hint: 36 };
/** How much of a long line is shown on each side of a problem's start. */
const MARGIN = 100;

function asText(file: string, found: ProblemWithLines): string {
  const { line, column, endLine, endColumn, level, code, message } = toPlainProblem(found);
  const whole = found.lines.lines[line - 1 - found.lines.firstLine] ?? '';
  const from = Math.max(column - 1 - MARGIN, 0);
  const to = Math.min(column - 1 + MARGIN, lengthWithoutLineEnd(whole));
  const marked = whole.slice(column - 1, endLine === line ? Math.min(endColumn - 1, to) : to);
  const indent = whole.slice(from, column - 1).replace(/[^\t]/gu, ' ');
  const underline = colored(COLORS[level], '^'.repeat(Math.max([...marked].length, 1)));
  const head = `${colored(1, `${printable(file)}:${line}:${column}`)}: ${colored(COLORS[level], level)}: ${printable(message)} [${code}]`;
  const fix = found.problem.fixes?.(1).at(0);
  const suggestion = fix ? `  Suggestion: ${printable(fix.title)}\n` : '';
  return `${head}\n  ${printable(whole.slice(from, to))}\n  ${indent}${underline}\n${suggestion}`;
}

const GITHUB_LEVELS: Record<Level, string> = {
  error: 'error',
  warning: 'warning',
  information: 'notice',
  hint: 'notice',
};

/** A workflow command, which GitHub Actions shows as an annotation. */
function asGithub(file: string, found: ProblemWithLines): string {
  const { line, column, endLine, endColumn, level, code, message } = toPlainProblem(found);
  const path = printable(withForwardSlashes(pathInRepository(file)).replace(/[%\r\n:,]/g, encodeURIComponent));
  // GitHub annotates only ten problems of a level. Its log shows all, but only their text, so that names the place too.
  const text = `${withForwardSlashes(file)}:${line}:${column}: ${message}`;
  const place = `file=${path},line=${line},col=${column},endLine=${endLine},endColumn=${endColumn}`;
  return `::${GITHUB_LEVELS[level]} ${place},title=${code}::${printable(text.replace(/[%\r\n]/g, encodeURIComponent))}\n`;
}

export interface Report {
  /** Formats one problem. The result must not depend on other problems, because any thread may call this. */
  entry(file: string, found: ProblemWithLines): string;
  /** The main thread calls this for each entry in order, and prints the result. By default it prints the entry. */
  inTurn?(entry: string, level: Level, isFirst: boolean): string;
  /** Returns the text that closes the report. `summary` is for people, so formats for programs leave it out. */
  end(isEmpty: boolean, summary: string): string;
}

/** A JSON array that is printed entry by entry. */
export const JSON_ARRAY = {
  next: (entry: string, isFirst: boolean): string => `${isFirst ? '[' : ','}\n  ${entry}`,
  end: (isEmpty: boolean): string => (isEmpty ? '[]\n' : '\n]\n'),
};

export const REPORTS: Record<string, Report> = {
  text: { entry: asText, end: (isEmpty, summary) => `${isEmpty ? '' : '\n'}${summary}\n` },
  json: {
    entry: (file, found) => JSON.stringify({ file, ...toPlainProblem(found) }),
    inTurn: (entry, _, isFirst) => JSON_ARRAY.next(entry, isFirst),
    end: JSON_ARRAY.end,
  },
  github: { entry: asGithub, end: () => '' },
  sarif: new SarifReport(),
};
