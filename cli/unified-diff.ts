import { OMIT_HEADERS, formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';
import { relativePath } from '../workspace/disk/paths';

const CONTEXT = 3;

/** Splits only at line feeds, because `patch` and `git apply` do not take a lone carriage return for a line end. */
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const inOctal = (character: string): string =>
  [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');

/** Git quotes a name with a control character, a quote or a backslash, and puts a tab after one with a space. */
function asGitWrites(path: string): string {
  const escaped = path.replace(/[\p{Cc}\p{Cf}"\\]/gu, inOctal);
  if (escaped !== path) return `"${escaped}"`;
  return path.includes(' ') ? `${path}\t` : path;
}

/**
 * A stretch with more changed lines than this is printed as wholly replaced. The search for its unchanged lines would
 * take too long, and would find few.
 */
const MOST_EDITS = 1000;

const linesWithSign = (sign: string, text: string): string[] =>
  linesOf(text).flatMap((line) =>
    line.endsWith('\n') ? sign + line.slice(0, -1) : [sign + line, '\\ No newline at end of file'],
  );

function hunksBetween(before: string, after: string): StructuredPatchHunk[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: CONTEXT, maxEditLength: MOST_EDITS });
  if (patch) return patch.hunks;
  const [oldLines, newLines] = [linesOf(before).length, linesOf(after).length];
  const lines = [...linesWithSign('-', before), ...linesWithSign('+', after)];
  return [{ oldStart: 1, oldLines, newStart: 1, newLines, lines }];
}

/**
 * A unified diff of a file that arrives block by block. The library compares one stretch at a time, from just before a
 * change to just after the last that is near it. Each call returns the text that is ready.
 */
export class UnifiedDiff {
  /** The "---" and "+++" lines, which the caller prints before the first hunk. */
  readonly header: string;
  private stretch = { before: '', after: '', oldLine: 0, newLine: 0 };
  /** The unchanged text after the stretch's last change. */
  private quiet = '';

  constructor(name: string) {
    const path = relativePath(name);
    this.header = `--- ${asGitWrites(`a/${path}`)}\n+++ ${asGitWrites(`b/${path}`)}\n`;
  }

  add(before: string, after: string): string {
    if (before !== after) {
      this.extend(this.quiet + before, this.quiet + after);
      this.quiet = '';
      return '';
    }
    this.quiet += before;
    const lines = before.endsWith('\n') ? linesOf(this.quiet) : [];
    if (lines.length <= 2 * CONTEXT) return '';
    this.quiet = lines.slice(-CONTEXT).join('');
    return this.finishStretch(lines.slice(0, -CONTEXT).join(''));
  }

  end(): string {
    return this.finishStretch(this.quiet);
  }

  private extend(before: string, after: string): void {
    this.stretch.before += before;
    this.stretch.after += after;
  }

  private finishStretch(unchanged: string): string {
    const hasChanges = this.stretch.before !== this.stretch.after;
    this.extend(unchanged, unchanged);
    const { before, after, oldLine, newLine } = this.stretch;
    this.stretch = {
      before: '',
      after: '',
      oldLine: oldLine + linesOf(before).length,
      newLine: newLine + linesOf(after).length,
    };
    if (!hasChanges) return '';
    const hunks = hunksBetween(before, after).map((hunk) => ({
      ...hunk,
      oldStart: hunk.oldStart + oldLine,
      newStart: hunk.newStart + newLine,
    }));
    return formatPatch({ oldFileName: '', newFileName: '', oldHeader: '', newHeader: '', hunks }, OMIT_HEADERS);
  }
}
