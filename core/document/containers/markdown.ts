import { START_FEN } from '../../chess/board';
import type { Context, FenRecord } from '../../fen/record';
import { fenceInHtml } from '../../rules/record/fence-in-html';
import type { Problem } from '../../rules/rule';
import { isBlankLine, isLineEnd, lineAround } from '../../text/lines';
import type { Memo } from '../../text/memo';
import { insert, tokenAt, touches, type Edit, type Span } from '../../text/spans';
import { addFence } from '../add-fence';
import { emptyAnalysis, isPlainlyWritten, type Analysis } from '../block-analysis';
import { afterLine, lineAbove, type Comments, type Container } from '../container';
import { HTML_COMMENT, LINE_COMMENT, PGN_COMMENT, readDirectives, type Directive } from '../directives';
import { CHESS_LANGUAGES, GAME_LANGUAGES, KEYED_LANGUAGES, openerOf } from '../find/fence-languages';
import {
  cutAtItems,
  looseHtmlIn,
  markdownBlockEnd,
  mayHoldFence,
  structuresOf,
  verbatimSpans,
  type Structure,
} from '../find/markdown-structure';
import { mayHoldFen } from '../find/quick-test';
import { addFound } from '../in-steps';
import type { Inherited } from '../inheritance';
import { leadsIn, type Lead, type LeadsAbove } from '../leads';
import { doubtsIn, leadsOfTrail, trailAfter } from '../trail';

const CHESS_FENCE = openerOf(CHESS_LANGUAGES);

const mayHoldChess = (text: string): boolean => CHESS_FENCE.test(text) || mayHoldFen(text);
const isKeyed = ({ language = '' }: Structure): boolean => KEYED_LANGUAGES.includes(language);
const holdsGames = ({ language = '' }: Structure): boolean => GAME_LANGUAGES.includes(language);

/** The text with the quote marks before a fence's lines blanked, so that offsets stay. */
function unquoted(text: string, { start, body }: Structure): string {
  if (!/^[^`~]*>/.test(text.slice(start, body.start))) return text;
  const blanked = text.slice(body.start, body.end).replace(/^[ \t>]+/gm, (prefix) => ' '.repeat(prefix.length));
  return text.slice(0, body.start) + blanked + text.slice(body.end);
}

/** The spans between the fences. */
function proseAround(text: string, fences: readonly Structure[]): Span[] {
  const ends = [0, ...fences.map(({ end }) => end)];
  return ends.map((start, index) => ({ start, end: fences[index]?.start ?? text.length }));
}

const fencesOf = (text: string): Structure[] =>
  mayHoldFence(text) ? structuresOf(text).filter(({ language }) => language !== undefined) : [];

const CHESS_FENCE_ON_ITS_LINE = new RegExp(`(?<=^[ \\t>]{0,40})${CHESS_FENCE.source}`, 'im');

function checkHtml(text: string): Problem[] {
  return (/^[ \t>]*</m.test(text) ? looseHtmlIn(text) : []).flatMap(({ start, end }) => {
    const opener = CHESS_FENCE_ON_ITS_LINE.exec(text.slice(start, end));
    return opener ? fenceInHtml(text, tokenAt(start + opener.index, opener[0])) : [];
  });
}

function analyseBelow(text: string, context: Context, aboveBlock: LeadsAbove, memo?: Memo): Analysis {
  const analysis = emptyAnalysis(memo);
  function* above(withMoves: boolean): Generator<Lead> {
    yield* leadsIn(analysis, withMoves);
    yield* doubtsIn(text.slice(0, analysis.fences[0].span.start));
    yield* aboveBlock(withMoves);
  }
  const addProse = (span: Span): void => addFound(analysis, text, cutAtItems(text, span), context);
  if (!mayHoldChess(text)) return analysis;
  const fences = fencesOf(text);
  proseAround(text, fences).forEach((prose, index) => {
    addProse(prose);
    const fence = fences.at(index);
    if (!fence) return;
    const { body, language = '' } = fence;
    if (!isKeyed(fence) && !holdsGames(fence)) return addProse(body);
    addFence(analysis, { span: fence, body, language, text: unquoted(text, fence), diagrams: [] }, context, above);
  });
  if (text.includes('<') && CHESS_FENCE.test(text)) for (const found of checkHtml(text)) analysis.problems.push(found);
  return analysis;
}

/** Front matter is YAML, whose comments start with a hash. */
const FRONT_MATTER = /^\ufeff?---[ \t]*(?:\r\n?|\n)(?=#|[\w-]+:)[^]*?(?:[\r\n]---.*(?:\r\n?|\n)?|$)/;

export const frontMatterEnd = (text: string): number => FRONT_MATTER.exec(text)?.[0].length ?? 0;

/** Front matter stays in one block, blank lines and all. */
function blockEnd(lines: readonly string[], from: number, { isAtTop }: Inherited): number {
  const opensFrontMatter =
    isAtTop && /^\ufeff?---\s*$/.test(lines[from]) && /^(?:#|[\w-]+:)/.test(lines[from + 1] ?? '');
  const closing = opensFrontMatter ? lines.findIndex((line, index) => index > from && line.startsWith('---')) : from;
  return closing < 0 ? lines.length : markdownBlockEnd(lines, closing);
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

function rewritable(text: string): (record: FenRecord) => boolean {
  const verbatim = verbatimSpans(text, (language) => CHESS_LANGUAGES.includes(language));
  return (record) => isPlainlyWritten(text, record) && !verbatim.some((span) => touches(span, record.located.offset));
}

function atTop(text: string, comment: string, lineEnd: string): Edit {
  const start = frontMatterEnd(text);
  const endsLine = start === 0 || isLineEnd(text.charCodeAt(start - 1));
  return endsLine ? lineAbove(text, start, comment, lineEnd) : insert(start, lineEnd + comment);
}

/** Below the line at the cursor, or below the fence or table that holds it. */
function newPosition(text: string, offset: number): Edit {
  const { end } = structuresOf(text).find((structure) => touches(structure, offset)) ?? lineAround(text, offset);
  return afterLine(text, end, `\`\`\`fen\n${START_FEN}\n\`\`\``, '\n\n');
}

function commentsBetween(opener: string, closer: string): Comments {
  const commented = (directive: string): string => `${opener} ${directive} ${closer}`;
  return {
    silencing: (text, offset, directive, ...rest) => silencing(text, offset, directive, commented(directive), ...rest),
    atTop: (text, directive, lineEnd) => atTop(text, commented(directive), lineEnd),
  };
}

export const MARKDOWN: Container = {
  languages: ['markdown'],
  extensions: ['md', 'markdown', 'qmd', 'rmd'],
  blockEnd,
  stateAfter: trailAfter,
  analyse: (text, context) => analyseBelow(text, context, leadsOfTrail(context, analyseBelow), context.memo),
  directives,
  isCostly: mayHoldChess,
  rewritable,
  comments: commentsBetween('<!--', '-->'),
  newPosition,
};

const JAVASCRIPT = /^(?:import|export) /m;

/** MDX holds JavaScript, and knows no HTML comments. */
export const MDX: Container = {
  ...MARKDOWN,
  extensions: ['mdx'],
  rewritable: (text) => (JAVASCRIPT.test(text) ? (): boolean => false : rewritable(text)),
  comments: commentsBetween('{/*', '*/}'),
};

export const isMarkdown = (container: Container): boolean => container === MARKDOWN || container === MDX;
