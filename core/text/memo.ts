import type { Span } from './spans';

/** A cache of results for stretches of a large text, so that after an edit only the changed ones are analysed. */

export interface Piece<T> extends Span {
  /** The `start` that the offsets in `value` assume. Edits move the piece at once, and its value only on reuse. */
  origin: number;
  value: T;
}

/** Pieces of one kind. An analysis asks for them and adds them in the order of the text. */
export class Shelf<T> {
  private ahead: Piece<T>[] = [];
  private next = 0;
  private passed: Piece<T>[] = [];

  /** A piece depends on the text that it covers, and on no more than `margin` characters either side. */
  constructor(readonly margin: number) {}

  /** The piece that starts here. It stays on the shelf even if it is of no use now, since an edit may be taken back. */
  at(offset: number): Piece<T> | undefined {
    while (this.ahead[this.next]?.start < offset) this.passed.push(this.ahead[this.next++]);
    const piece = this.ahead[this.next];
    return piece?.start === offset ? piece : undefined;
  }

  /** Stores a piece, and drops the old pieces that start within its span. */
  put({ start, end }: Span, value: T): void {
    this.at(end);
    while ((this.passed.at(-1)?.start ?? -1) >= start) this.passed.pop();
    this.passed.push({ start, end, origin: start, value });
  }

  /** Rewinds after an edit: drops the pieces near `changed`, and moves those after it by `growth` characters. */
  follow(changed: Span | undefined, growth: number): void {
    const isSpared = ({ start, end }: Span): boolean =>
      !changed || end + this.margin <= changed.start || start - this.margin >= changed.end;
    this.ahead = this.passed.concat(this.ahead.slice(this.next)).filter(isSpared);
    [this.passed, this.next] = [[], 0];
    if (!changed) return;
    for (const piece of this.ahead) if (piece.start >= changed.end) moveSpan(piece, growth);
  }
}

/** How far the offsets in a piece's value must move. The caller must move them, since they then count as right. */
export function shiftOf(piece: Piece<unknown>): number {
  const shift = piece.start - piece.origin;
  piece.origin = piece.start;
  return shift;
}

export function moveSpan(span: Span, shift: number): void {
  span.start += shift;
  span.end += shift;
}

/** Whole stretches are compared much more quickly than their characters. */
const STRIDES = [4096, 64, 1];

/** How many characters two texts share at their starts, and how many more at their ends. */
function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  for (const stride of STRIDES) {
    const atHead = (text: string): string => text.slice(head, head + stride);
    while (head + stride <= shorter && atHead(a) === atHead(b)) head += stride;
  }
  for (const stride of STRIDES) {
    const atTail = (text: string): string => text.slice(text.length - tail - stride, text.length - tail);
    while (head + tail + stride <= shorter && atTail(a) === atTail(b)) tail += stride;
  }
  return { head, tail };
}

/** An analysis reuses and mutates the objects of the previous one, so the previous one must no longer be read. */
export class Memo {
  private text = '';
  private readonly shelves = new Map<string, Shelf<unknown>>();

  shelf<T>(name: string, margin: number): Shelf<T> {
    const shelf = this.shelves.get(name) ?? new Shelf(margin);
    this.shelves.set(name, shelf);
    return shelf as Shelf<T>;
  }

  /** To be called before each analysis. */
  follow(text: string): void {
    const { head, tail } = sharedEnds(this.text, text);
    const changed = text === this.text ? undefined : { start: head, end: this.text.length - tail };
    for (const shelf of this.shelves.values()) shelf.follow(changed, text.length - this.text.length);
    this.text = text;
  }
}
