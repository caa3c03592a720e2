import type { Extent, Point } from '../../core/text';

export type Direction = 'undo' | 'redo';

/** An edit is kept as whole lines, since part of a line could match changed text: "KQk" is also found in "KQkq". */
export interface LineReplacement {
  /** Where the edited chess position begins in the text. That line is the first of those that are replaced. */
  start: Point;
  from: string[];
  to: string[];
  /** For an edit of moves, the places to show before and after the edit. Their lines count from `start.line`. */
  cursors?: { from: Point; to: Point };
}

/** One change of a VS Code change event. The ranges of all its changes refer to the text before the event. */
export interface LineChange {
  range: Extent;
  text: string;
}

/** A document's line without its line end; undefined past the last. */
export type LineReader = (line: number) => string | undefined;

/** The undo stack holds at most this many characters, since each edit of a minified file stores its long line twice. */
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

function isMadeBy(replacement: LineReplacement, changes: readonly LineChange[], read: LineReader): boolean {
  const { start, to } = replacement;
  return (
    changes.every(({ range }) => range.start.line >= start.line && range.end.line <= lastLineOf(replacement)) &&
    changes.reduce((sum, change) => sum + linesAddedBy(change), 0) === linesGainedBy(replacement) &&
    standAt(to, start.line, read)
  );
}

/** Shifts the line numbers past a change. If it splits or joins an entry's lines, the stack ends before that entry. */
function movedBy(change: LineChange, stack: readonly LineReplacement[]): LineReplacement[] {
  const { start, end } = change.range;
  const added = linesAddedBy(change);
  if (added === 0 && start.line === end.line) return [...stack];
  const moved: LineReplacement[] = [];
  // An entry's line numbers refer to the text as it will be once the entries before it have been applied.
  let gainedAbove = 0;
  for (const replacement of stack) {
    const isChangeAbove = end.line + gainedAbove - Number(end.character === 0) < replacement.start.line;
    const isChangeBelow = start.line + gainedAbove + Number(start.character > 0) > lastLineOf(replacement);
    if (!isChangeAbove && !isChangeBelow) break;
    if (isChangeBelow) gainedAbove += linesGainedBy(replacement);
    moved.push(
      isChangeAbove
        ? { ...replacement, start: { ...replacement.start, line: replacement.start.line + added } }
        : replacement,
    );
  }
  return moved;
}

function asManyAsFit(stack: readonly LineReplacement[]): LineReplacement[] {
  let left = MOST_CHARACTERS;
  const sizeOf = ({ from, to }: LineReplacement): number =>
    [...from, ...to].reduce((sum, line) => sum + line.length, 0);
  return stack.filter((replacement, index) => {
    left -= sizeOf(replacement);
    return left >= 0 || index === 0;
  });
}

/**
 * The board's edits of one document. It goes by what happens to the text, so a gesture counts as undone whether the
 * panel or the editor took it back.
 */
export class History {
  /** The replacement that the panel is applying at this moment, so that `follow` can tell it from typing. */
  expected: LineReplacement | undefined;
  /** Each stack has its next replacement at index 0. */
  private readonly stacks: Record<Direction, LineReplacement[]> = { undo: [], redo: [] };

  /** The replacement to apply next, if its lines are as the board left them, or else the reason why there is none. */
  next(direction: Direction, read: LineReader): LineReplacement | string {
    const replacement = this.stacks[direction].at(0);
    if (!replacement) return `There is no board edit to ${direction} in this file.`;
    if (standAt(replacement.from, replacement.start.line, read)) return replacement;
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
