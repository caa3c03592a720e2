import { lastIndexUpTo } from '../../text/binary-search';
import type { Extent } from '../../text/line-index';
import { lengthWithoutLineEnd, splitLines } from '../../text/lines';
import type { Analysis } from '../analyse/analysis';
import type { Story } from '../placing/story';
import type { BoardHashes } from '../positions/occurrences';
import { BLOCK_LOOK_AHEAD, type Container } from '../split/container';
import { NEARBY_LINES } from '../split/context';
import { mayHoldDirective } from '../split/directives';
import { handingDown, inheritanceOf, isSameInherited, type Inheritance } from '../split/inheritance';
import type { Sighting } from '../whole-file/seen-positions';
import { Tally, type BlockProblems } from './tally';

export interface Block {
  line: number;
  lineCount: number;
  inheritance: Inheritance;
  /** Undefined until the block is checked. */
  problems: BlockProblems | undefined;
  /** The block's last problems, once an edit elsewhere has made them uncertain. They are shown until its next check. */
  staleProblems?: BlockProblems;
  /** In Markdown a block keeps its analysis, since the games of later blocks refer to it. */
  kept?: { given: Story | undefined; analysis: Analysis };
  /** How many positions the panel can step to; -1 until they are counted. */
  stops: number;
  /** The positions to compare with those of other blocks. They are set only while duplicates are looked for. */
  sightings?: readonly Sighting[];
  /** The hashes of the block's boards. They are undefined until the block is checked, and for a huge block. */
  boards?: BoardHashes;
}

/** Replaces items without spreading them into a call, which a long list would overflow. */
function spliced<T>(items: T[], from: number, to: number, others: T[]): T[] {
  if (others.length > 1000) return items.slice(0, from).concat(others, items.slice(to));
  items.splice(from, to - from, ...others);
  return items;
}

/** The old lines from `first` to `last` were replaced, and those below them moved down by `shift`. */
interface ReplacedLines {
  first: number;
  last: number;
  shift: number;
}

const adjoins = (earlier: ReplacedLines, later: ReplacedLines): boolean =>
  later.first <= earlier.last + earlier.shift + 1 && later.last >= earlier.first - 1;

/** Combines two changes into one. The line numbers of `later` refer to the text after `earlier`. */
const merged = (earlier: ReplacedLines, later: ReplacedLines): ReplacedLines => ({
  first: Math.min(earlier.first, later.first),
  last: Math.max(earlier.last, later.last - earlier.shift),
  shift: earlier.shift + later.shift,
});

/** Where an old block starts after a change; -1 unless it lies wholly below it. */
const newStartOf = ({ line }: Block, { last, shift }: ReplacedLines): number => (line > last ? line + shift : -1);

/** A text as lines and blocks. It splits on demand, and an edit keeps every block that it did not touch. */
export class Blocks {
  lines: string[];
  /** False while no line has ever held a directive, so that each block stands wholly alone. */
  mayHoldDirectives: boolean;
  private split: Block[] = [];
  private firstUntold = 0;
  private readonly counts = new Tally<Block>();
  /** Edits that the blocks do not show yet. Adjacent ones merge, so a burst of keys costs one split. */
  private pending: ReplacedLines | undefined;
  /**
   * The block text that was joined last. It is cached because splitting and analysis ask for it one after the other.
   */
  private joined: { line: number; lineCount: number; text: string } | undefined;

  constructor(
    readonly container: Container,
    text: string,
  ) {
    this.lines = splitLines(text);
    this.mayHoldDirectives = mayHoldDirective(text);
  }

  /** The blocks that have been split off so far. They cover the lines before `splitEnd`. */
  get all(): readonly Block[] {
    if (this.pending) this.catchUp();
    return this.split;
  }

  get tally(): Tally<Block> {
    if (this.pending) this.catchUp();
    return this.counts;
  }

  /** How many blocks from the top have an up-to-date story. An edit lowers the count to the first block it affects. */
  get toldCount(): number {
    if (this.pending) this.catchUp();
    return this.firstUntold;
  }

  set toldCount(count: number) {
    this.firstUntold = count;
  }

  get splitEnd(): number {
    const last = this.all.at(-1);
    return last ? last.line + last.lineCount : 0;
  }

  linesOf({ line, lineCount }: Pick<Block, 'line' | 'lineCount'>): string[] {
    return this.lines.slice(line, line + lineCount);
  }

  textOf(block: Pick<Block, 'line' | 'lineCount'>): string {
    const { line, lineCount } = block;
    if (lineCount === 1) return this.lines[line];
    if (this.joined?.line !== line || this.joined.lineCount !== lineCount)
      this.joined = { line, lineCount, text: this.linesOf(block).join('') };
    return this.joined.text;
  }

  splitTo(lastLine: number): void {
    const end = Math.min(lastLine + 1, this.lines.length);
    for (let line = this.splitEnd; line < end;) {
      const block = this.blockFrom(line, this.all.at(-1)?.inheritance);
      this.split.push(block);
      this.counts.add(block);
      line += block.lineCount;
    }
  }

  /** Passing undefined marks the block as unchecked again. */
  setProblems(block: Block, problems: BlockProblems | undefined, stops = -1): void {
    this.counts.remove(block);
    block.problems = problems;
    block.staleProblems = undefined;
    if (!problems) block.boards = undefined;
    this.counts.add(block);
    block.stops = stops;
  }

  /** The index of the block that holds a line, or of the last block. */
  indexAt(line: number): number {
    this.splitTo(line);
    const found = lastIndexUpTo(this.all.length, (index) => this.all[index].line, line);
    return Math.max(found, 0);
  }

  /** Yields the blocks above a block, the nearest first. */
  *above({ line }: Block): Generator<Block> {
    for (let index = this.indexAt(line) - 1; index >= 0; index--) yield this.split[index];
  }

  /** The block at a line, found without splitting all that lies before it where the container allows that. */
  glanceAt(line: number): Block {
    const isFarAhead = line >= this.splitEnd && line < this.lines.length && !this.mayHoldDirectives;
    const start = isFarAhead ? this.container.nearbyStart?.(this.lines, line) : undefined;
    if (start === undefined) return this.all[this.indexAt(line)];
    let block = this.blockFrom(start, handingDown({ isAtTop: start === 0 }));
    while (block.line + block.lineCount <= line)
      block = this.blockFrom(block.line + block.lineCount, block.inheritance);
    return block;
  }

  edit({ start, end }: Extent, text: string): void {
    const lastLine = this.lines.length - 1;
    const column = (line: number, character: number): number =>
      line > lastLine ? this.lines[lastLine].length : Math.min(character, lengthWithoutLineEnd(this.lines[line]));
    let first = Math.min(start.line, lastLine);
    const last = Math.max(Math.min(end.line, lastLine), first);
    let changed =
      this.lines[first].slice(0, column(start.line, start.character)) +
      text +
      this.lines[last].slice(column(end.line, end.character));
    // A line feed after a lone carriage return makes one line end of the two.
    if (changed.startsWith('\n') && this.lines[first - 1]?.endsWith('\r')) changed = this.lines[--first] + changed;
    this.mayHoldDirectives ||= mayHoldDirective(changed);
    const written = splitLines(changed);
    if (last < lastLine) written.pop();
    const change = { first, last, shift: written.length - (last + 1 - first) };
    if (this.pending && !adjoins(this.pending, change)) this.catchUp();
    this.pending = this.pending ? merged(this.pending, change) : change;
    this.lines = spliced(this.lines, first, last + 1, written);
    this.joined = undefined;
  }

  private catchUp(): void {
    const change = this.pending;
    this.pending = undefined;
    if (!change) return;
    const from = Math.max(change.first - BLOCK_LOOK_AHEAD, 0);
    if (from < this.splitEnd) this.resplit(this.indexAt(from), change);
    this.reopen(change.first - NEARBY_LINES, change.last + change.shift + 1 + NEARBY_LINES);
  }

  /** Marks the blocks with problems in these lines as unchecked, since repairs depend on nearby lines. */
  private reopen(firstLine: number, lastLine: number): void {
    if (this.counts.flagged.size === 0 || firstLine >= this.splitEnd) return;
    for (let index = this.indexAt(firstLine); this.all[index]?.line <= lastLine; index++) {
      if (this.all[index].problems?.length) this.makeStale(this.all[index]);
    }
  }

  private blockFrom(line: number, above = handingDown()): Block {
    const lineCount = this.container.blockEnd(this.lines, line, above.passedOn) - line;
    const inheritance = inheritanceOf(this.container, this.textOf({ line, lineCount }), above);
    return { line, lineCount, inheritance, problems: undefined, stops: -1, boards: undefined };
  }

  /** Splits anew from the block at `from`, until the old blocks fit again. */
  private resplit(from: number, change: ReplacedLines): void {
    const old = this.all;
    const fresh: Block[] = [];
    /** The first old block that may still be kept. */
    let kept = from;
    for (let line = old[from].line; ;) {
      const above = (fresh.at(-1) ?? old[from - 1])?.inheritance ?? handingDown();
      while (kept < old.length && newStartOf(old[kept], change) < line) kept++;
      const fitsAgain =
        kept < old.length &&
        newStartOf(old[kept], change) === line &&
        isSameInherited(old[kept].inheritance.inherited, above.passedOn);
      // Lines that had not been split before the edit stay unsplit.
      const isBeyondOld = kept === old.length && line > change.last + change.shift;
      if (fitsAgain || isBeyondOld || line === this.lines.length) break;
      const block = this.blockFrom(line, above);
      const before = old.at(from + fresh.length);
      const isUntouched =
        before?.line === line && before.lineCount === block.lineCount && line + block.lineCount <= change.first;
      fresh.push(isUntouched ? before : block);
      line += block.lineCount;
    }
    this.replace(from, kept, fresh);
    if (change.shift === 0) return;
    const { split } = this;
    for (let index = from + fresh.length; index < split.length; index++) split[index].line += change.shift;
  }

  /** The block is to be checked again, and shows its last problems until then. */
  makeStale(block: Block): void {
    this.counts.remove(block);
    block.staleProblems = block.problems ?? block.staleProblems;
    block.problems = block.boards = undefined;
    this.counts.add(block);
  }

  private replace(from: number, to: number, fresh: Block[]): void {
    for (const block of this.split.slice(from, to)) this.counts.remove(block);
    for (const block of fresh) this.counts.add(block);
    this.split = spliced(this.split, from, to, fresh);
    this.firstUntold = Math.min(this.firstUntold, from);
  }
}
