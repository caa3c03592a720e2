import { diffArrays } from 'diff';
import { patternPath } from './disk/paths';

const CONTEXT = 3;

/** `patch` and `git apply` know only the line feed. */
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const inOctal = (character: string): string =>
  [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');

/** A name with an odd character stands in quotes, and a tab ends one with a space. */
function asGitWrites(path: string): string {
  const escaped = path.replace(/[\p{Cc}\p{Cf}"\\]/gu, inOctal);
  if (escaped !== path) return `"${escaped}"`;
  return path.includes(' ') ? `${path}\t` : path;
}

/** A unified diff of a file that arrives block by block. Each call returns the text that is ready. */
export class UnifiedDiff {
  private header: string;
  private oldLine = 1;
  private newLine = 1;
  /** The lines of the open hunk with their signs, or the last few unchanged ones. */
  private lines: string[] = [];
  /** Unchanged lines since the last change; undefined while no hunk is open. */
  private unchanged: number | undefined;
  private pending = { before: '', after: '' };

  constructor(name: string) {
    const path = patternPath('.', name);
    this.header = `--- ${asGitWrites(`a/${path}`)}\n+++ ${asGitWrites(`b/${path}`)}\n`;
  }

  add(before: string, after: string): string {
    this.pending = { before: this.pending.before + before, after: this.pending.after + after };
    return before.endsWith('\n') ? this.compare() : '';
  }

  end(): string {
    return this.compare() + this.closeHunk();
  }

  private compare(): string {
    const [before, after] = [linesOf(this.pending.before), linesOf(this.pending.after)];
    this.pending = { before: '', after: '' };
    if (before.length === after.length) {
      return before
        .map((line, at) =>
          line === after[at] ? this.take(' ', line) : this.take('-', line) + this.take('+', after[at]),
        )
        .join('');
    }
    const parts = diffArrays(before, after);
    return parts
      .flatMap(({ added, removed, value }) => value.map((line) => this.take(added ? '+' : removed ? '-' : ' ', line)))
      .join('');
  }

  private take(sign: ' ' | '+' | '-', line: string): string {
    this.lines.push(sign + line + (line.endsWith('\n') ? '' : '\n\\ No newline at end of file\n'));
    if (sign !== '+') this.oldLine++;
    if (sign !== '-') this.newLine++;
    if (sign !== ' ') this.unchanged = 0;
    else if (this.unchanged === undefined) this.lines = this.lines.slice(-CONTEXT);
    else if (++this.unchanged > 2 * CONTEXT) return this.closeHunk();
    return '';
  }

  private closeHunk(): string {
    if (this.unchanged === undefined) return '';
    const surplus = Math.max(this.unchanged - CONTEXT, 0);
    const hunk = this.lines.slice(0, this.lines.length - surplus);
    const range = (next: number, otherSign: string): string => {
      const count = hunk.filter((line) => line[0] !== otherSign).length;
      return `${next - surplus - count},${count}`;
    };
    const text = `${this.header}@@ -${range(this.oldLine, '+')} +${range(this.newLine, '-')} @@\n${hunk.join('')}`;
    this.header = '';
    this.lines = this.lines.slice(-CONTEXT);
    this.unchanged = undefined;
    return text;
  }
}
