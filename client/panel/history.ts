import type { Extent, Point } from '../../core/text';

export type Direction = 'undo' | 'redo';

/** Whole lines and what is to replace them. A part of a line would not do: "KQk" also stands in "KQkq". */
export interface LineReplacement {
  /** Where the position begins. Its line is the first of those that are replaced. */
  start: Point;
  from: string[];
  to: string[];
  /** For an edit of moves: the place to show before it and after it. Their lines count from the first of `from`. */
  cursors?: { from: Point; to: Point };
}

/** One of an event's changes, as VS Code reports it. All of them count from the text before the event. */
export interface LineChange {
  range: Extent;
  text: string;
}

/** A document's line without its line end; undefined past the last. */
export type LineReader = (line: number) => string | undefined;

/** A minified file is one long line, of which each rewrite holds two versions. */
const MOST_CHARACTERS = 2_000_000;

const OPPOSITE = { undo: 'redo', redo: 'undo' } as const;

const reversed = ({ start, from, to, cursors }: LineReplacement): LineReplacement => ({
  start,
  from: to,
  to: from,
  ...(cursors && { cursors: { from: cursors.to, to: cursors.from } }),
});

const lastLineOf = ({ start, from }: LineReplacement): number => start.line + from.length - 1;
const linesGainedBy = ({ from, to }: LineReplacement): number => to.length - from.length;
const linesAddedBy = ({ range, text }: LineChange): number =>
  text.split('\n').length - 1 - (range.end.line - range.start.line);

const inTextOrder = (a: Point, b: Point): number => a.line - b.line || a.character - b.character;

const standAt = (lines: readonly string[], first: number, read: LineReader): boolean =>
  lines.every((line, index) => read(first + index) === line);

function isMadeBy(rewrite: LineReplacement, changes: readonly LineChange[], read: LineReader): boolean {
  const { start, to } = rewrite;
  return (
    changes.every(({ range }) => range.start.line >= start.line && range.end.line <= lastLineOf(rewrite)) &&
    changes.reduce((sum, change) => sum + linesAddedBy(change), 0) === linesGainedBy(rewrite) &&
    standAt(to, start.line, read)
  );
}

/** Shifts the rewrites' line numbers. If the change splits or joins the lines of one, it and the rest are dropped. */
function movedBy(change: LineChange, stack: readonly LineReplacement[]): LineReplacement[] {
  const { start, end } = change.range;
  const added = linesAddedBy(change);
  if (added === 0 && start.line === end.line) return [...stack];
  const moved: LineReplacement[] = [];
  // A rewrite's line numbers hold once those before it in the stack are applied.
  let gainedAbove = 0;
  for (const rewrite of stack) {
    const isChangeAbove = end.line + gainedAbove - Number(end.character === 0) < rewrite.start.line;
    const isChangeBelow = start.line + gainedAbove + Number(start.character > 0) > lastLineOf(rewrite);
    if (!isChangeAbove && !isChangeBelow) break;
    if (isChangeBelow) gainedAbove += linesGainedBy(rewrite);
    moved.push(isChangeAbove ? { ...rewrite, start: { ...rewrite.start, line: rewrite.start.line + added } } : rewrite);
  }
  return moved;
}

function asManyAsFit(stack: readonly LineReplacement[]): LineReplacement[] {
  let left = MOST_CHARACTERS;
  const sizeOf = ({ from, to }: LineReplacement): number =>
    [...from, ...to].reduce((sum, line) => sum + line.length, 0);
  return stack.filter((rewrite, index) => {
    left -= sizeOf(rewrite);
    return left >= 0 || index === 0;
  });
}

/**
 * The board's edits of one document. It goes by what happens to the text, so a gesture counts as undone whether the
 * panel or the editor took it back.
 */
export class History {
  /** The rewrite that the panel is applying, so that `follow` can tell it from typing. */
  expected: LineReplacement | undefined;
  /** Each stack has its next rewrite at index 0. */
  private readonly stacks: Record<Direction, LineReplacement[]> = { undo: [], redo: [] };

  /** The next rewrite, if its lines are as the board left them, or else the reason why there is none. */
  next(direction: Direction, read: LineReader): LineReplacement | string {
    const rewrite = this.stacks[direction].at(0);
    if (!rewrite) return `There is no board edit to ${direction} in this file.`;
    if (standAt(rewrite.from, rewrite.start.line, read)) return rewrite;
    return `That line has changed since. Use ${direction === 'undo' ? 'Undo' : 'Redo'} in the editor.`;
  }

  /** Must be called for every change of the text. `read` gives the lines after the change. */
  follow(changes: readonly LineChange[], read: LineReader): void {
    const { stacks, expected } = this;
    const made = [expected, stacks.undo.at(0), stacks.redo.at(0)].find((one) => one && isMadeBy(one, changes, read));
    const direction = (['undo', 'redo'] as const).find((name) => stacks[name].at(0) === made);
    if (!made) return this.moveWithText(changes);
    if (direction) {
      stacks[direction].shift();
      stacks[OPPOSITE[direction]].unshift(reversed(made));
    } else {
      stacks.undo = asManyAsFit([reversed(made), ...stacks.undo]);
      stacks.redo = [];
    }
  }

  private moveWithText(changes: readonly LineChange[]): void {
    // Going from the end of the text to its start keeps the ranges of the remaining changes valid.
    for (const change of changes.toSorted((a, b) => inTextOrder(b.range.start, a.range.start))) {
      this.stacks.undo = movedBy(change, this.stacks.undo);
      this.stacks.redo = movedBy(change, this.stacks.redo);
    }
  }
}
