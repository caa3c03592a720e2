import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { Fix, Problem } from '../../rules/rule';
import { lastIndexUpTo } from '../../text/binary-search';
import { covering, touches, wholeOf, type Span } from '../../text/spans';
import { textSource } from '../../text/text-source';
import { addRecord } from '../analyse/add-record';
import { emptyAnalysis, type Analysis } from '../analyse/analysis';
import { walk } from '../driver/driver';
import { findFens } from '../find/in-prose';
import type { Container } from '../split/container';
import { namedBy, type BlockContext } from '../split/context';
import {
  mayHoldDirective,
  namedIn,
  readDirectives,
  type Directive,
  type VariantAndNotation,
} from '../split/directives';
import { MARKDOWN } from './markdown';

/** A Jupyter notebook as a file. Only the source of its cells counts, and not what they have printed. */

interface NotebookCell extends Span {
  isMarkdown: boolean;
  /** What stands between the quotes of each string of its source. */
  strings: Span[];
}

function cellsOf(text: string): NotebookCell[] {
  const root = parseTree(text);
  const betweenQuotes = ({ offset, length }: Node): Span => ({ start: offset + 1, end: offset + length - 1 });
  return ((root && findNodeAtLocation(root, ['cells'])?.children) ?? []).flatMap((cell) => {
    const source = findNodeAtLocation(cell, ['source']);
    const strings = (source?.children ?? [source]).flatMap((node) =>
      node?.type === 'string' ? betweenQuotes(node) : [],
    );
    if (strings.length === 0) return [];
    const isMarkdown = findNodeAtLocation(cell, ['cell_type'])?.value === 'markdown';
    return { ...covering(strings[0], strings[strings.length - 1]), isMarkdown, strings };
  });
}

const JSON_CHARACTER = /(\\u[\da-f]{4}|\\["\\/bfnrt])|[^]/gi;

/** A cell's text as an editor shows it, and a function that maps a span of that text to the JSON file. */
function decoded(
  json: string,
  { strings }: NotebookCell,
): { text: string; inFile: <T extends Span>(span: T, by?: number) => T } {
  const characters = strings.flatMap(({ start, end }) =>
    Array.from(json.slice(start, end).matchAll(JSON_CHARACTER), ({ 0: written, 1: escape, index }) => ({
      text: escape ? (JSON.parse(`"${escape}"`) as string) : written,
      start: start + index,
      end: start + index + written.length,
    })),
  );
  function inFile<T extends Span>(span: T, by = 0): T {
    const start = characters[by + span.start]?.start ?? strings[strings.length - 1].end;
    return { ...span, start, end: span.end > span.start ? characters[by + span.end - 1].end : start };
  }
  return { text: characters.map(({ text }) => text).join(''), inFile };
}

function directivesOf(json: string, cell: NotebookCell, index: number): Directive[] {
  const written = json.slice(cell.start, cell.end + 1);
  if (!mayHoldDirective(written)) return [];
  const { text, inFile } = decoded(json, cell);
  const found = cell.isMarkdown
    ? MARKDOWN.directives(text, index === 0)
    : readDirectives(text, wholeOf(text), /(?:#|<!--)[ \t]*$/);
  return found.map((directive) => ({
    ...inFile(directive),
    value: inFile(directive.value),
    target: directive.target && inFile(directive.target),
  }));
}

/** The problems that the cell has as a document of its own, which is how an editor checks it. */
function markdownProblems(json: string, cell: NotebookCell, named: VariantAndNotation): Problem[] {
  const { text, inFile } = decoded(json, cell);
  const { driver, blocks } = walk(textSource(text), MARKDOWN, { rules: [], ...named });
  let blockEnd = 0;
  return [...blocks].flatMap((block) => {
    const blockStart = blockEnd;
    blockEnd += block.text.length;
    const inJson = (fix: Fix): Fix => ({
      ...fix,
      edits: fix.edits.map((edit) => ({ ...inFile(edit, blockStart), text: JSON.stringify(edit.text).slice(1, -1) })),
    });
    return driver.problemsIn(block).map((found) => ({
      ...inFile(found, blockStart),
      related: found.related?.filter(({ line }) => line === undefined).map((other) => inFile(other, blockStart)),
      fixes: (most?: number): Fix[] => (found.fixes?.(most) ?? []).map(inJson),
      record: undefined,
    }));
  });
}

function addCell(analysis: Analysis, json: string, cell: NotebookCell, context: BlockContext): void {
  const { strings, isMarkdown } = cell;
  // A placement may continue in the next string, so search the whole cell and drop what starts between strings.
  for (const located of findFens(json, cell)) {
    const string = strings[lastIndexUpTo(strings.length, (index) => strings[index].start, located.offset)];
    if (!touches(string, located.offset)) continue;
    // `markdownProblems` reports a Markdown cell's problems, so keep only its records, for hovers and the panel.
    const record = addRecord(isMarkdown ? emptyAnalysis() : analysis, located, context);
    if (record && isMarkdown) analysis.records.push(record);
  }
}

export const NOTEBOOK: Container = {
  languages: [],
  extensions: ['ipynb'],
  blockEnd: (lines) => lines.length,
  analyse(json, context) {
    const analysis = emptyAnalysis();
    let named = context.namedInOptions ?? {};
    for (const [index, cell] of cellsOf(json).entries()) {
      const directives = directivesOf(json, cell, index);
      // `checkBlock` reports faulty directives for the whole notebook, so a cell must not report them a second time.
      const isOfDirective = ({ start }: Problem): boolean => directives.some(({ value }) => touches(value, start));
      const above = named;
      if (cell.isMarkdown)
        analysis.checks.push(() => markdownProblems(json, cell, above).filter((found) => !isOfDirective(found)));
      named = namedBy(namedIn(directives), named);
      addCell(analysis, json, cell, { ...context, ...named });
    }
    return analysis;
  },
  directives: (json) => cellsOf(json).flatMap((cell, index) => directivesOf(json, cell, index)),
  isCheckedOnRequest: true,
};
