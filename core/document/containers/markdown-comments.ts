import { isBlankLine, isLineEnd, lineAround } from '../../text/lines';
import { insert, touches, type Edit } from '../../text/spans';
import { KEYED_LANGUAGES } from '../find/fence-languages';
import {
  frontMatterEnd,
  offsetsInCodeSpans,
  proseAround,
  structuresOf,
  type Structure,
} from '../find/markdown-structure';
import { lineAbove, type Comments } from '../split/container';
import type { Inherited } from '../split/context';
import { HTML_COMMENT, LINE_COMMENT, PGN_COMMENT, readDirectives, type Directive } from '../split/directives';

/** Reads and writes directives in Markdown, where prose, fences and front matter each have their own comments. */

const isKeyed = ({ language = '' }: Structure): boolean => KEYED_LANGUAGES.includes(language);

/**
 * Returns the directives in the front matter. A `---` that is never closed opens no front matter: it is a horizontal
 * rule, and a `#` below it begins a heading and not a comment.
 */
function inFrontMatter(text: string): Directive[] {
  const end = frontMatterEnd(text);
  const isClosed = /[\r\n](?:---|\+\+\+).*\s*$/.test(text.slice(0, end));
  return isClosed ? readDirectives(text, { start: 0, end }, LINE_COMMENT) : [];
}

export function directives(text: string, isAtTop: boolean): Directive[] {
  const structures = structuresOf(text);
  const fences = structures.filter(({ language }) => language !== undefined);
  const structuresByStart = new Map<number | undefined, Structure>(structures.map((found) => [found.start, found]));
  const written = proseAround(text, fences).flatMap((prose) => readDirectives(text, prose, HTML_COMMENT));
  const starts = written.map(({ value }) => value.start);
  const examples = offsetsInCodeSpans(text, starts);
  const inProse = written
    .filter(({ value }) => !examples.has(value.start))
    .map((directive) => ({
      ...directive,
      target: structuresByStart.get(directive.target?.start) ?? directive.target,
    }));
  const inFences = fences.flatMap((fence) => {
    if (fence.holdsGames) return readDirectives(text, fence.body, PGN_COMMENT);
    return isKeyed(fence) ? readDirectives(text, fence.body, LINE_COMMENT) : [];
  });
  return [...(isAtTop ? inFrontMatter(text) : []), ...inProse, ...inFences].sort((a, b) => a.start - b.start);
}

function silencing(
  text: string,
  offset: number,
  directive: string,
  comment: string,
  lineEnd: string,
  { isAtTop }: Inherited,
): Edit {
  const structures = structuresOf(text);
  const around = structures.find((structure) => touches(structure, offset));
  const takesHash = around?.language === 'fen' || (isAtTop && offset < frontMatterEnd(text));
  if (takesHash) return lineAbove(text, offset, `# ${directive}`, lineEnd);
  const line = lineAround(text, around?.start ?? offset);
  const previous = lineAround(text, Math.max(line.start - (text.startsWith('\r\n', line.start - 2) ? 2 : 1), 0));
  const previousText = text.slice(previous.start, previous.end);
  // A comment on a line of its own would cut a paragraph or a list in two.
  const continuesProse =
    !around &&
    line.start > 0 &&
    !isBlankLine(previousText.replaceAll('>', '')) &&
    !/fen-ignore|^\s*[-=]+\s*$|(?: {2}|\\)$/.test(previousText);
  if (continuesProse && !structures.some((structure) => touches(structure, previous.end))) {
    return insert(previous.end, ` ${comment}`);
  }
  return lineAbove(text, line.end, comment, lineEnd);
}

function atTop(text: string, comment: string, lineEnd: string): Edit {
  const start = frontMatterEnd(text);
  const endsLine = start === 0 || isLineEnd(text.charCodeAt(start - 1));
  return endsLine ? lineAbove(text, start, comment, lineEnd) : insert(start, lineEnd + comment);
}

export function commentsBetween(opener: string, closer: string): Comments {
  const commented = (directive: string): string => `${opener} ${directive} ${closer}`;
  return {
    silencing: (text, offset, directive, ...rest) => silencing(text, offset, directive, commented(directive), ...rest),
    atTop: (text, directive, lineEnd) => atTop(text, commented(directive), lineEnd),
  };
}
