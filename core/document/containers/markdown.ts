import { findFens } from '../find/in-prose';
import {
  cutAtItems,
  markdownBlockEnd,
  mayHoldFence,
  structuresOf,
  verbatimSpans,
  type Structure,
} from '../find/markdown-structure';
import { mayHoldFen } from '../find/quick-test';
import type { Context, FenRecord } from '../../fen/record';
import { insert, isBlankLine, lineAround, touches, type Edit, type Span } from '../../text/spans';
import { addRecord, emptyAnalysis, isPlainlyWritten, type Analysis } from '../block-analysis';
import { lineAbove, type Container } from '../container';
import { HTML_COMMENT, readDirectives, type Directive } from '../directives';
import { addFence } from '../add-fence';
import { addAllGames } from '../add-games';
import { LINE_COMMENT } from './fen-lines';
import { PGN_COMMENT } from './pgn';

const CHESS_FENCE = /(?:```|~~~)[ \t]*(?:fen|pgn|chess)/i;

const KEYED_LANGUAGES = ['fen', 'chess', 'chessboard'];

export const isKeyed = ({ language }: Structure): boolean => KEYED_LANGUAGES.includes(language ?? '');

/** The text with the quote marks before a fence's lines blanked, so that offsets stay. */
export function unquoted(text: string, { start, body }: Structure): string {
  if (!/^[^`~]*>/.test(text.slice(start, body.start))) return text;
  const blanked = text.slice(body.start, body.end).replace(/^[ \t>]+/gm, (prefix) => ' '.repeat(prefix.length));
  return text.slice(0, body.start) + blanked + text.slice(body.end);
}

/** The spans between the fences. */
function proseAround(text: string, fences: readonly Structure[]): Span[] {
  const ends = [0, ...fences.map(({ end }) => end)];
  return ends.map((start, index) => ({ start, end: fences[index]?.start ?? text.length }));
}

export const fencesOf = (text: string): Structure[] =>
  mayHoldFence(text) ? structuresOf(text).filter(({ language }) => language !== undefined) : [];

function analyse(text: string, context: Context): Analysis {
  const analysis = emptyAnalysis();
  const addFound = (span: Span): void =>
    cutAtItems(text, span)
      .flatMap((item) => findFens(text, item))
      .forEach((located) => addRecord(analysis, located, context));
  if (!CHESS_FENCE.test(text) && !mayHoldFen(text)) return analysis;
  const fences = fencesOf(text);
  proseAround(text, fences).forEach((prose, index) => {
    addFound(prose);
    const fence = fences.at(index);
    if (!fence) return;
    if (isKeyed(fence)) addFence(analysis, unquoted(text, fence), fence.body, context, fence.language === 'fen');
    else if (fence.language === 'pgn')
      addAllGames(analysis, unquoted(text, fence), fence.body, context, { isFence: true });
    else addFound(fence.body);
  });
  return analysis;
}

/** Front matter is YAML, whose comments start with a hash. */
function frontMatterOf(text: string): Span | undefined {
  const match = /^\ufeff?---[ \t]*(?:\r\n?|\n)(?=#|[\w-]+:)[^]*?(?:[\r\n]---|$)/.exec(text);
  return match ? { start: 0, end: match[0].length } : undefined;
}

function directives(text: string): Directive[] {
  const structures = structuresOf(text);
  const fences = structures.filter(({ language }) => language !== undefined);
  // A directive that is shown as code is only an example.
  const isShownAsCode = ({ start, value }: Directive): boolean =>
    text.slice(start, value.start).split('`').length % 2 === 0;
  const inProse = proseAround(text, fences)
    .flatMap((prose) => readDirectives(text, prose, HTML_COMMENT))
    .filter((directive) => !isShownAsCode(directive))
    .map((directive) => ({
      ...directive,
      target: structures.find(({ start }) => start === directive.target?.start) ?? directive.target,
    }));
  const inFences = fences.flatMap((fence) => {
    if (fence.language === 'pgn') return readDirectives(text, fence.body, PGN_COMMENT);
    return isKeyed(fence) ? readDirectives(text, fence.body, LINE_COMMENT) : [];
  });
  const frontMatter = frontMatterOf(text);
  const inFrontMatter = frontMatter ? readDirectives(text, frontMatter, LINE_COMMENT) : [];
  return [...inFrontMatter, ...inProse, ...inFences].sort((a, b) => a.start - b.start);
}

const comment = (directive: string): string => `<!-- ${directive} -->`;

function insertDirective(text: string, offset: number, directive: string, lineEnd: string): Edit {
  const structures = structuresOf(text);
  const around = structures.find((structure) => touches(structure, offset));
  const takesHash = around?.language === 'fen' || offset < (frontMatterOf(text)?.end ?? 0);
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
    return insert(previous.end, ` ${comment(directive)}`);
  }
  return lineAbove(text, line.end, comment(directive), lineEnd);
}

function rewritable(text: string): (record: FenRecord) => boolean {
  const verbatim = verbatimSpans(text, (language) => language === 'pgn' || KEYED_LANGUAGES.includes(language));
  return (record) => isPlainlyWritten(text, record) && !verbatim.some((span) => touches(span, record.located.offset));
}

export const MARKDOWN: Container = {
  blockEnd: markdownBlockEnd,
  analyse,
  directives,
  rewritable,
  comment,
  insertDirective,
};
