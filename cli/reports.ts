import { toPlainProblem, type PlacedProblem } from '../core/document';
import type { Level } from '../core/rules';
import { lengthWithoutLineEnd } from '../core/text';
import { withForwardSlashes } from '../workspace/disk/paths';
import { pathInRepository } from '../workspace/disk/repository';
import { colored, printable } from './output';
import { SarifReport } from './sarif';

const COLORS: Record<Level, number> = { error: 31, warning: 33, information: 34, hint: 36 };
/** How much of a long line is shown on each side of a problem's start. */
const MARGIN = 100;

function asText(file: string, found: PlacedProblem): string {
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
function asGithub(file: string, found: PlacedProblem): string {
  const { line, column, endLine, endColumn, level, code, message } = toPlainProblem(found);
  const path = printable(withForwardSlashes(pathInRepository(file)).replace(/[%\r\n:,]/g, encodeURIComponent));
  // GitHub annotates only ten problems of a level. Its log shows all, but only their text.
  const text = `${withForwardSlashes(file)}:${line}:${column}: ${message}`;
  const place = `file=${path},line=${line},col=${column},endLine=${endLine},endColumn=${endColumn}`;
  return `::${GITHUB_LEVELS[level]} ${place},title=${code}::${printable(text.replace(/[%\r\n]/g, encodeURIComponent))}\n`;
}

export interface Report {
  /** It depends on no other problem, so any thread may call it. */
  entry(file: string, found: PlacedProblem): string;
  /** What is printed for an entry in its turn. Without this, it is the entry itself. */
  inTurn?(entry: string, level: Level, isFirst: boolean): string;
  /** `summary` is a sentence for people. */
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
