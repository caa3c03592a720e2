import type { Range } from 'vscode-languageserver';
import type { Related, Rule } from '../rules/rule';
import { lastIndexUpTo } from '../text/binary-search';
import { lengthWithoutLineEnd, splitLines, type Span } from '../text/spans';
import { LOOKAHEAD, declarationsOf, type Container, type Declarations } from './container';
import { mayHoldDirective } from './directives';

/** A problem without its closures, which would keep the whole parsed block alive. */
export interface Finding extends Span {
  rule: Rule;
  message: string;
  related: Related[] | undefined;
}

export interface Block {
  line: number;
  lineCount: number;
  declarations: Declarations | undefined;
  /** The variant that the last `fen-variant` comment up to here names. */
  variant: string | undefined;
  /** Undefined until the block is checked. */
  findings: readonly Finding[] | undefined;
  /** How many positions the panel can step to; -1 until they are counted. */
  stops: number;
}

/** Replaces items without spreading them into a call, which a long list would overflow. */
function spliced<T>(items: T[], from: number, to: number, others: T[]): T[] {
  if (others.length > 1000) return items.slice(0, from).concat(others, items.slice(to));
  items.splice(from, to - from, ...others);
  return items;
}

/** A text as lines and blocks. It splits on demand, and an edit keeps every block that it did not touch. */
export class Blocks {
  lines: string[];
  /** They cover the lines from the first up to `splitEnd`. */
  all: Block[] = [];
  /** How many of them have no findings yet, and those that have some. A keystroke then need not visit the rest. */
  uncheckedCount = 0;
  readonly flagged = new Set<Block>();
  /** False while no line has ever held a directive, so that each block stands wholly alone. */
  mayHoldDirectives: boolean;

  constructor(
    readonly container: Container,
    text: string,
  ) {
    this.lines = splitLines(text);
    this.mayHoldDirectives = mayHoldDirective(text);
  }

  get splitEnd(): number {
    const last = this.all.at(-1);
    return last ? last.line + last.lineCount : 0;
  }

  linesOf({ line, lineCount }: Pick<Block, 'line' | 'lineCount'>): string[] {
    return this.lines.slice(line, line + lineCount);
  }

  textOf(block: Pick<Block, 'line' | 'lineCount'>): string {
    return block.lineCount === 1 ? this.lines[block.line] : this.linesOf(block).join('');
  }

  splitTo(lastLine: number): void {
    const end = Math.min(lastLine + 1, this.lines.length);
    for (let line = this.splitEnd; line < end;) {
      const block = this.blockFrom(line, this.all.at(-1));
      this.all.push(block);
      this.uncheckedCount++;
      line += block.lineCount;
    }
  }

  /** Without findings, the block counts as unchecked again. */
  setFindings(block: Block, findings: readonly Finding[] | undefined, stops = -1): void {
    this.uncheckedCount += Number(!findings) - Number(!block.findings);
    if (findings?.length) this.flagged.add(block);
    else if (block.findings?.length) this.flagged.delete(block);
    block.findings = findings;
    block.stops = stops;
  }

  /** The index of the block that holds a line, or of the last block. */
  indexAt(line: number): number {
    this.splitTo(line);
    return Math.max(
      lastIndexUpTo(this.all.length, (index) => this.all[index].line, line),
      0,
    );
  }

  /** The block at a line, found without splitting all that lies before it where the container allows that. */
  glanceAt(line: number): Block {
    const isFarAhead = line >= this.splitEnd && line < this.lines.length && !this.mayHoldDirectives;
    const start = isFarAhead ? this.container.nearbyStart?.(this.lines, line) : undefined;
    if (start === undefined) return this.all[this.indexAt(line)];
    let block = this.blockFrom(start, undefined);
    while (block.line + block.lineCount <= line) block = this.blockFrom(block.line + block.lineCount, undefined);
    return block;
  }

  edit({ start, end }: Range, text: string): void {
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
    const from = Math.max(first - LOOKAHEAD, 0);
    const firstBlock = from < this.splitEnd ? this.indexAt(from) : this.all.length;
    this.lines = spliced(this.lines, first, last + 1, written);
    if (firstBlock < this.all.length) this.resplit(firstBlock, first, last, written.length - (last + 1 - first));
  }

  private blockFrom(line: number, previous: Block | undefined): Block {
    const lineCount = this.container.blockEnd(this.lines, line) - line;
    const declarations = this.mayHoldDirectives
      ? declarationsOf(this.container, this.textOf({ line, lineCount }))
      : undefined;
    const variant = declarations?.variant ?? previous?.variant;
    return { line, lineCount, declarations, variant, findings: undefined, stops: -1 };
  }

  /** Splits anew from a block on, until a block starts where an old one did, beyond the old lines `first` to `last`. */
  private resplit(from: number, first: number, last: number, shift: number): void {
    const old = this.all;
    const fresh: Block[] = [];
    let next = from;
    for (let line = old[from].line; line < this.lines.length;) {
      while (next < old.length && (old[next].line <= last || old[next].line + shift < line)) next++;
      if (next === old.length ? line > last + shift : old[next].line + shift === line) break;
      const block = this.blockFrom(line, fresh.at(-1) ?? old[from - 1]);
      const before = old.at(from + fresh.length);
      const isUntouched =
        before?.line === line && before.lineCount === block.lineCount && line + block.lineCount <= first;
      fresh.push(isUntouched ? before : block);
      line += block.lineCount;
      if (line === this.lines.length) next = old.length;
    }
    for (const block of old.slice(from, next)) {
      this.uncheckedCount -= Number(!block.findings);
      this.flagged.delete(block);
    }
    for (const block of fresh) {
      this.uncheckedCount += Number(!block.findings);
      if (block.findings?.length) this.flagged.add(block);
    }
    this.all = spliced(old, from, next, fresh);
    const rest = from + fresh.length;
    if (shift !== 0) for (let index = rest; index < this.all.length; index++) this.all[index].line += shift;
    for (let index = rest; index < this.all.length; index++) {
      const block = this.all[index];
      const variant = block.declarations?.variant ?? this.all[index - 1]?.variant;
      if (variant === block.variant) break;
      block.variant = variant;
      this.setFindings(block, undefined);
    }
  }
}
