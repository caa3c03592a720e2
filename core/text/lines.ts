import type { Span } from './spans';

/** Lines with their line ends. The last has none and may be empty, as in an editor. */
export function splitLines(text: string): string[] {
  const lines: string[] = [];
  let start = 0;
  let feed = text.indexOf('\n');
  let carriage = text.indexOf('\r');
  while (feed >= 0 || carriage >= 0) {
    const endsInLoneCarriage = carriage >= 0 && (feed < 0 || carriage < feed - 1);
    const end = (endsInLoneCarriage ? carriage : feed) + 1;
    lines.push(text.slice(start, end));
    start = end;
    if (feed >= 0 && feed < start) feed = text.indexOf('\n', start);
    if (carriage >= 0 && carriage < start) carriage = text.indexOf('\r', start);
  }
  lines.push(text.slice(start));
  return lines;
}

export const isLineEnd = (code: number): boolean => code === 10 || code === 13;

export function lengthWithoutLineEnd(line: string): number {
  let end = line.length;
  while (end > 0 && isLineEnd(line.charCodeAt(end - 1))) end--;
  return end;
}

const LINE_END = /[\r\n]/g;

export function endOfLine(text: string, offset: number): number {
  LINE_END.lastIndex = offset;
  return LINE_END.test(text) ? LINE_END.lastIndex - 1 : Math.max(text.length, offset);
}

/** The line that holds `offset`, without its line end. */
export function lineAround(text: string, offset: number): Span {
  let start = offset;
  while (start > 0 && !isLineEnd(text.charCodeAt(start - 1))) start--;
  return { start, end: endOfLine(text, offset) };
}

/** Every line of a text, without line ends. */
export function lineSpans(text: string): Span[] {
  let next = 0;
  return splitLines(text).map((line) => {
    const start = next;
    next += line.length;
    return { start, end: start + lengthWithoutLineEnd(line) };
  });
}

/** Space, tab and line ends, and the NUL, Ctrl-Z and byte order marks that old tools leave in text. */
export const isBlank = (code: number): boolean =>
  code === 32 || code === 9 || code === 10 || code === 13 || code === 0 || code === 0x1a || code === 0xfeff;

export function skipBlanks(text: string, from: number, to = text.length): number {
  while (from < to && isBlank(text.charCodeAt(from))) from++;
  return from;
}

export function trimmed(text: string, span: Span): Span {
  const start = skipBlanks(text, span.start, span.end);
  let end = span.end;
  while (end > start && isBlank(text.charCodeAt(end - 1))) end--;
  return { start, end };
}

export const isBlankLine = (line: string): boolean => skipBlanks(line, 0) === line.length;

/** The first line end (CRLF, CR or LF) in a text, or undefined if the text has none. */
export const firstLineEndIn = (text: string): string | undefined => /\r\n?|\n/.exec(text)?.[0];

/** Gives `addition` the line ends that `text` uses, so that a fix puts no bare LF into a CRLF file. */
export function withLineEndsOf(text: string, addition: string): string {
  const lineEnd = addition.includes('\n') ? firstLineEndIn(text) : undefined;
  return lineEnd ? addition.replace(/\r?\n/g, lineEnd) : addition;
}

export function hasSeveralLines(text: string): boolean {
  const end = lengthWithoutLineEnd(text);
  const standsInside = (index: number): boolean => index >= 0 && index < end;
  return standsInside(text.indexOf('\n')) || standsInside(text.indexOf('\r'));
}
