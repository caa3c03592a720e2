/** A half-open range of UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

/** A span with the text that stands there. */
export interface Token extends Span {
  text: string;
}

export const tokenAt = (start: number, text: string): Token => ({ start, end: start + text.length, text });

export const tokenOf = (text: string, { start, end }: Span): Token => ({ start, end, text: text.slice(start, end) });

/** A stretch of a token, by offsets into its own text. */
export const part = (token: Token, from: number, to = token.text.length): Token => ({
  start: token.start + from,
  end: token.start + to,
  text: token.text.slice(from, to),
});

export const wholeOf = (text: string): Span => ({ start: 0, end: text.length });

export const replace = ({ start, end }: Span, text: string): Edit => ({ start, end, text });
export const insert = (offset: number, text: string): Edit => ({ start: offset, end: offset, text });
export const covering = (first: Span, last: Span): Span => ({ start: first.start, end: last.end });

/** Whether an offset lies in a span. The span's end counts too, because a cursor stands there after typing. */
export const touches = (span: Span, offset: number): boolean => span.start <= offset && offset <= span.end;

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of [...edits].sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/**
 * The edits of the original text that have the effect of `first` and then `second`. Each of `second` must lie either
 * within the new text of one of `first`, or outside all of those.
 */
export function composedEdits(first: readonly Edit[], second: readonly Edit[]): Edit[] {
  let outside = [...second];
  const kept = first
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((edit) => {
      const { start, end, text } = edit;
      const moved = (other: Edit, by: number): Edit => ({ ...other, start: other.start + by, end: other.end + by });
      const inside = outside.filter((other) => start <= other.start && other.end <= start + text.length);
      outside = outside
        .filter((other) => !inside.includes(other))
        .map((other) => (other.start < start ? other : moved(other, end - start - text.length)));
      return replace(
        edit,
        applyEdits(
          text,
          inside.map((other) => moved(other, -start)),
        ),
      );
    });
  return [...kept, ...outside];
}

/** The smallest single edit that turns `before`, which stands at `offset`, into `after`; none if they are equal. */
export function minimalEdits(before: string, after: string, offset = 0): Edit[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  if (head > 0 && isUnsplittable(before, head)) head--;
  let tail = 0;
  while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && isUnsplittable(before, before.length - tail)) tail--;
  return [{ start: offset + head, end: offset + before.length - tail, text: after.slice(head, after.length - tail) }];
}

const isUnsplittable = (text: string, offset: number): boolean =>
  /^(?:\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(offset - 1, offset + 1));

/** Matches a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
