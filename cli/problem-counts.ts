import { LEVELS, type Level } from '../core/rules';
import { counted, list } from '../core/text';

/** Counts the problems of a run, by code. */
export class ProblemCounts {
  total = 0;
  private readonly byCode = new Map<string, Map<Level, number>>();

  /** Returns how many problems with the same code and level have been counted, including this one. */
  add(code: string, level: Level): number {
    const counts = this.byCode.get(code) ?? new Map<Level, number>();
    const count = (counts.get(level) ?? 0) + 1;
    this.byCode.set(code, counts.set(level, count));
    this.total++;
    return count;
  }

  ofLevel(level: Level): number {
    return [...this.byCode.values()].reduce((sum, counts) => sum + (counts.get(level) ?? 0), 0);
  }

  /**
   * There is a row for each code and level, since two folders may give one code different levels. The rows are sorted
   * by level, gravest first, and then by count.
   */
  private get rows(): { code: string; level: Level; count: number }[] {
    const rows = [...this.byCode].flatMap(([code, counts]) =>
      [...counts].map(([level, count]) => ({ code, level, count })),
    );
    return rows.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || b.count - a.count);
  }

  statistics(): string {
    const width = String(Math.max(0, ...this.rows.map(({ count }) => count))).length;
    return this.rows
      .map(({ code, level, count }) => `${String(count).padStart(width)}  ${level.padEnd(11)}  ${code}\n`)
      .join('');
  }

  /** Writes "… and 12 more of CODE" for each code with more than `shown` problems, at the levels that `folds` picks. */
  folded(shown: number, folds: (level: Level) => boolean): string {
    const lines = this.rows
      .filter(({ level, count }) => count > shown && folds(level))
      .map(({ code, count }) => `… and ${count - shown} more of ${code}\n`);
    return lines.length > 0 ? `${lines.join('')}Add --all to see them.\n` : '';
  }

  summary(files: number): string {
    const parts = LEVELS.filter((level) => this.ofLevel(level) > 0).map((level) =>
      counted(this.ofLevel(level), level === 'information' ? 'note' : level),
    );
    return `${list(parts) || 'No problems'} in ${counted(files, 'file')}.`;
  }
}
