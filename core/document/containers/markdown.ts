import { START_FEN } from '../../chess/board';
import type { FenRecord, FileLanguage } from '../../fen/record';
import { likelyNotationsOf } from '../../pgn/letter-counts';
import { fenceInHtml } from '../../rules/record/fence-in-html';
import type { Problem } from '../../rules/rule';
import { lineAround } from '../../text/lines';
import { applyEdits, replace, tokenAt, touches, type Edit, type Span } from '../../text/spans';
import { addFence } from '../analyse/add-fence';
import { addFound } from '../analyse/add-record';
import { addRuns } from '../analyse/add-runs';
import { addTableMoves, columnNamesIn } from '../analyse/add-table-moves';
import { emptyAnalysis, isPlainlyWritten, type Analysis } from '../analyse/analysis';
import { CHESS_LANGUAGES, openerOf } from '../find/fence-languages';
import {
  cutAtItems,
  frontMatterEnd,
  frontMatterMarks,
  lastRowsOf,
  looseHtmlIn,
  markdownBlockEnd,
  mayHoldFence,
  proseAround,
  structuresOf,
  verbatimSpans,
  type Structure,
} from '../find/markdown-structure';
import { mayHoldFen } from '../find/placements';
import { hasMovesInARow, mayHoldRun } from '../find/runs';
import { FORM, mayHoldForm } from '../find/site-forms';
import { hasHeading } from '../placing/headings';
import { Narrator } from '../placing/narrator';
import { isGathering } from '../placing/solutions';
import { afterLine, type Container } from '../split/container';
import type { BlockContext, Inherited } from '../split/context';
import { mayHoldDirective, namesOf, type Directive } from '../split/directives';
import { commentsBetween, directives } from './markdown-comments';

const CHESS_FENCE = openerOf(CHESS_LANGUAGES);
/**
 * Moves in a fence with one of these languages are read like prose. Any other fence that is not for chess is taken for
 * code, and is searched only for FENs.
 */
const TEXT_LANGUAGES = ['', 'text', 'txt', 'plaintext'];

const mayHoldChess = (text: string): boolean =>
  CHESS_FENCE.test(text) || mayHoldFen(text) || mayHoldRun(text) || mayHoldForm(text);

/** The text with the quote marks before a fence's lines blanked, so that offsets stay. */
function unquoted(text: string, { start, body, language }: Structure): string {
  const opening =
    language === FORM
      ? text.slice(lineAround(text, start).start, start).replace(/<.*/, '')
      : text.slice(start, body.start);
  if (!/^[^`~]*>/.test(opening)) return text;
  const blanked = text.slice(body.start, body.end).replace(/^[ \t>]+/gm, (prefix) => ' '.repeat(prefix.length));
  return text.slice(0, body.start) + blanked + text.slice(body.end);
}

const fencesOf = (text: string): Structure[] =>
  mayHoldFence(text) ? structuresOf(text).filter(({ language }) => language !== undefined) : [];

const CHESS_FENCE_ON_ITS_LINE = new RegExp(`(?<=^[ \\t>]{0,40})${CHESS_FENCE.source}`, 'im');

function checkHtml(text: string): Problem[] {
  if (!text.includes('<') || !/^[ \t>]*</m.test(text) || !CHESS_FENCE.test(text)) return [];
  return looseHtmlIn(text).flatMap(({ start, end }) => {
    const opener = CHESS_FENCE_ON_ITS_LINE.exec(text.slice(start, end));
    return opener ? fenceInHtml(text, tokenAt(start + opener.index, opener[0])) : [];
  });
}

function analyse(text: string, context: BlockContext): Analysis {
  const analysis = emptyAnalysis();
  const narrator = new Narrator(analysis, context.story);
  const addFens = (span: Span): void =>
    cutAtItems(text, span).forEach((item) => addFound(analysis, text, item, context));
  function addProse(span: Span): void {
    addFens(span);
    addTableMoves(analysis, text, span, span.start === 0 ? tableOf(context.inherited)?.names : undefined);
    addRuns(analysis, text, span, context, narrator);
  }
  analysis.story = context.story?.afterProse;
  if (!mayHoldChess(text) && !hasHeading(text) && !isGathering(narrator.story)) return analysis;
  const fences = fencesOf(text);
  proseAround(text, fences).forEach((prose, index) => {
    addProse(prose);
    const fence = fences.at(index);
    if (!fence) return;
    const { body, language = '', holdsGames = false, attributes } = fence;
    if (TEXT_LANGUAGES.includes(language)) return addProse(body);
    if (!CHESS_LANGUAGES.includes(language) && language !== FORM) return addFens(body);
    addFence(
      analysis,
      { span: fence, body, language, holdsGames, attributes, text: unquoted(text, fence), diagrams: [] },
      context,
      narrator,
    );
  });
  for (const found of checkHtml(text)) analysis.noted.push(found);
  if (analysis.stories.length > 0) analysis.story = narrator.finish();
  return analysis;
}

/** Front matter stays in one block, blank lines and all. */
function blockEnd(lines: readonly string[], from: number, { isAtTop, state }: Inherited): number {
  const marks = isAtTop && frontMatterMarks(lines[from] + (lines[from + 1] ?? ''));
  const closing = marks ? lines.findIndex((line, index) => index > from && line.startsWith(marks)) : from;
  return closing < 0 ? lines.length : markdownBlockEnd(lines, closing, state !== undefined);
}

/** What the rows of a table get from the block with its header. */
type OpenTable = NonNullable<Inherited['state']> & { names: string[] };

const tableOf = ({ state }: Inherited): OpenTable | undefined => state as OpenTable | undefined;

function stateAfter(text: string, inherited: Inherited): OpenTable | undefined {
  const rows = lastRowsOf(text);
  if (inherited.state && rows?.start === 0) return tableOf(inherited);
  const names = rows && columnNamesIn(text, rows);
  if (!names) return undefined;
  const silences = ({ target }: Directive): boolean => target !== undefined && target.end >= rows.end;
  const own = mayHoldDirective(text) ? directives(text, inherited.isAtTop).filter(silences) : [];
  const silencing = own.filter(({ start }) => start < rows.start);
  return { key: JSON.stringify([names, silencing.map(namesOf)]), names, directives: silencing };
}

function rewritable(text: string): (record: FenRecord) => boolean {
  const verbatim = verbatimSpans(text, (language) => CHESS_LANGUAGES.includes(language));
  return (record) => isPlainlyWritten(text, record) && !verbatim.some((span) => touches(span, record.located.offset));
}

/** Adds a `fen` fence below the line at the cursor, or below the front matter, fence or table that holds the cursor. */
function newPosition(text: string, cursor: number): Edit {
  const offset = Math.max(cursor, text.slice(0, frontMatterEnd(text)).trimEnd().length);
  const { end } = structuresOf(text).find((structure) => touches(structure, offset)) ?? lineAround(text, offset);
  return afterLine(text, end, `\`\`\`fen\n${START_FEN}\n\`\`\``, '\n\n');
}

/** Matches the `lang` key of front matter. A YAML parser would be too slow, since this runs after every edit. */
const LANG = /^lang[ \t]*[:=][ \t]*["']?([\w-]+)/m;

const NOTATION_KEY = /^[ \t>]*notation:(?![ \t]*auto)/m;

/** Removes the fences with a `notation:` key, since their piece letters say nothing about the rest of the file. */
function withoutNamedFences(text: string): string {
  if (!NOTATION_KEY.test(text)) return text;
  const named = fencesOf(text).filter(({ start, end }) => NOTATION_KEY.test(text.slice(start, end)));
  return applyEdits(
    text,
    named.map((fence) => replace(fence, '')),
  );
}

const languageOf = (beginning: string): FileLanguage => ({
  showsChess: mayHoldFen(beginning) || hasMovesInARow(beginning),
  likely: likelyNotationsOf(withoutNamedFences(beginning)),
  lang: LANG.exec(beginning.slice(0, frontMatterEnd(beginning)))?.[1],
});

export const MARKDOWN: Container = {
  languages: ['markdown'],
  extensions: ['md', 'markdown', 'qmd', 'rmd'],
  blockEnd,
  hasStory: true,
  stateAfter,
  analyse,
  directives,
  isCostly: mayHoldChess,
  isRow: (line) => /^[\s>]*\|/.test(line),
  languageOf,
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
