import type { Context } from '../../fen/record';
import { CODES_AND_GROUPS } from '../../rules/catalog';
import { codesIn } from '../../rules/file';
import { isBlankLine, lineAround, skipBlanks, trimmed } from '../../text/lines';
import { matchAt, tokenOf, type Span, type Token } from '../../text/spans';

/** A comment that gives the checker an order, such as `# fen-ignore-next-line`. Its span is its whole line. */
export interface Directive extends Span {
  kind: 'ignore-next-line' | 'ignore-file' | 'variant' | 'notation';
  /** The name of the variant or notation, or all the text after `fen-ignore-next-line` or `fen-ignore-file`. */
  value: Token;
  /** The line, fence or table that `ignore-next-line` silences. */
  target?: Span;
}

const DIRECTIVE =
  /fen-(ignore-next-line|ignore-file|(?:variant|notation)(?=:))(?![\w-]):?((?:(?!-->|\*\/|%%)[^\r\n}]){0,300})/g;
/** How far before a directive its comment may open. */
const LONGEST_OPENER = 40;

/**
 * These patterns match what opens a comment directly before a directive. Obsidian writes its comments between %%, and
 * MDX writes them as JavaScript does.
 */
export const HTML_COMMENT = /(?:<!--|%%|\{\/\*)[ \t]*$/;
export const LINE_COMMENT = /(?:[#;%]|\/\/)[#;% \t]*$/;
export const PGN_COMMENT = /[%;{][%; \t]*$/;

export const mayHoldDirective = (text: string): boolean => text.includes('fen-');

/** The next line that is neither blank nor another directive. */
function lineAfter(text: string, offset: number): Span | undefined {
  for (let at = skipBlanks(text, offset); at < text.length;) {
    const line = lineAround(text, at);
    if (!/^\W{1,20}fen-(?:ignore|variant|notation)|^[\s>]*$/.test(text.slice(line.start, line.end))) return line;
    at = skipBlanks(text, line.end);
  }
  return undefined;
}

/** The directives in a span whose text directly follows what `opener` matches. */
export function readDirectives(text: string, span: Span, opener: RegExp): Directive[] {
  const directives: Directive[] = [];
  let next: Span | undefined = { start: -1, end: -1 };
  const part = text.slice(span.start, span.end);
  for (let at = 0, match; (match = matchAt(DIRECTIVE, part, at));) {
    const start = span.start + match.index;
    const end = start + match[0].length;
    at = end - span.start;
    if (!opener.test(text.slice(Math.max(start - LONGEST_OPENER, 0), start))) continue;
    const value = tokenOf(text, trimmed(text, { start: end - match[2].length, end }));
    const kind = match[1] as Directive['kind'];
    const line = lineAround(text, start);
    // Directives in a row share their target.
    if (kind === 'ignore-next-line' && next && next.start < line.end) next = lineAfter(text, line.end);
    const target = kind === 'ignore-next-line' ? next : undefined;
    directives.push({ ...line, kind, value, target });
    at = Math.max(at, line.end - span.start);
  }
  return directives;
}

/**
 * The `blockEnd` of containers in which each line is a block. The exception is a `fen-ignore-next-line` comment, which
 * shares a block with the line that it silences.
 */
export function lineBlockEnd(lines: readonly string[], from: number): number {
  const silencesNext = (line: string): boolean => line.includes('fen-ignore-next-line');
  const liesBetween = (line: string): boolean =>
    silencesNext(line) || isBlankLine(line) || /fen-(?:variant|notation)/.test(line);
  if (!silencesNext(lines[from])) return from + 1;
  let last = from;
  while (last < lines.length && liesBetween(lines[last])) last++;
  return Math.min(last + 1, lines.length);
}

/** Returns the codes and groups that a directive lists. An ignore comment that lists none silences every rule. */
export const codesOf = ({ kind, value }: Directive): Token[] =>
  kind.startsWith('ignore') ? codesIn(value, CODES_AND_GROUPS) : [];

export const namesOf = (directive: Directive): string[] => codesOf(directive).map(({ text }) => text);

/** The variant and the notation. The options name them for a whole file, and a comment for the rest of its file. */
export type VariantAndNotation = Pick<Context, 'variant' | 'notation'>;

export function namedIn(directives: readonly Directive[]): VariantAndNotation {
  const last = (name: keyof VariantAndNotation): string | undefined =>
    directives.findLast(({ kind }) => kind === name)?.value.text;
  return { variant: last('variant'), notation: last('notation') };
}
