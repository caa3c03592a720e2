import { isBlankLine, isLineEnd, lineAround } from '../../text/lines';
import { insert, touches, type Edit } from '../../text/spans';
import { GAME_LANGUAGES, KEYED_LANGUAGES } from '../find/fence-languages';
import { frontMatterEnd, proseAround, structuresOf, type Structure } from '../find/markdown-structure';
import { lineAbove, type Comments } from '../split/container';
import type { Inherited } from '../split/context';
import { HTML_COMMENT, LINE_COMMENT, PGN_COMMENT, readDirectives, type Directive } from '../split/directives';

/** How directives are read and written in Markdown, whose prose, fences and front matter each comment in their own way. */

const isKeyed = ({ language = '' }: Structure): boolean => KEYED_LANGUAGES.includes(language);
const holdsGames = ({ language = '' }: Structure): boolean => GAME_LANGUAGES.includes(language);

/** How far beyond a directive the end of its code span is looked for. */
const LONGEST_CODE_SPAN = 1000;

/** Such a directive is only an example. A code span ends at the next run of as many backticks as open it. */
function isShownAsCode(text: string, { start, value }: Directive): boolean {
  const offset = value.start - start;
  const [paragraph] = text.slice(start, value.start + LONGEST_CODE_SPAN).split(/\n\s*\n/, 1);
  const runs = [...paragraph.matchAll(/`+/g)];
  const lengths = runs.map(([run]) => run.length);
  for (let opener = 0; runs[opener]?.index < offset; opener++) {
    const closer = paragraph[runs[opener].index - 1] === '\\' ? -1 : lengths.indexOf(lengths[opener], opener + 1);
    if (runs[closer]?.index >= offset) return true;
    opener = Math.max(opener, closer);
  }
  return false;
}

export function directives(text: string): Directive[] {
  const structures = structuresOf(text);
  const fences = structures.filter(({ language }) => language !== undefined);
  const structuresByStart = new Map<number | undefined, Structure>(structures.map((found) => [found.start, found]));
  const inProse = proseAround(text, fences)
    .flatMap((prose) => readDirectives(text, prose, HTML_COMMENT))
    .filter((directive) => !isShownAsCode(text, directive))
    .map((directive) => ({
      ...directive,
      target: structuresByStart.get(directive.target?.start) ?? directive.target,
    }));
  const inFences = fences.flatMap((fence) => {
    if (holdsGames(fence)) return readDirectives(text, fence.body, PGN_COMMENT);
    return isKeyed(fence) ? readDirectives(text, fence.body, LINE_COMMENT) : [];
  });
  // Also after a rule further down, since users' files hold such comments.
  const inFrontMatter = readDirectives(text, { start: 0, end: frontMatterEnd(text) }, LINE_COMMENT);
  return [...inFrontMatter, ...inProse, ...inFences].sort((a, b) => a.start - b.start);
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
