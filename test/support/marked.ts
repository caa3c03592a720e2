import assert from 'node:assert/strict';
import { AT_TOP, analyseBlock, checkBlock, containerFor, fixBlock, safeFixes, type Block } from '../../core/document';
import type { MoveRefactoring } from '../../core/ide';
import { resolveLevels, type RuleSettings } from '../../core/rules';
import { applyEdits, insert, type BlockLines, type Edit } from '../../core/text';
import { NODE_TIMERS } from '../../server/hosts/node';
import { OpenDocument } from '../../server/open-document';
import { DEFAULT_SETTINGS } from '../../server/settings';

/** Tests are text with marks in it: `«…»` round each squiggle, and `‸` for the cursor. */

export function open(extension: string, text: string, rules: RuleSettings = {}): OpenDocument {
  const item = { uri: `file:///test.${extension}`, languageId: extension, version: 1, text };
  const document = new OpenDocument(item, NODE_TIMERS, (error) => {
    throw error;
  });
  document.configure({ ...DEFAULT_SETTINGS, isIncluded: true, rules: [rules] });
  return document;
}

const startOf = (document: OpenDocument, block: Block) => document.blocks.lines.slice(0, block.line).join('').length;

const shifted = <T extends { start: number; end: number }>(span: T, by: number): T => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

/** The problems that a user sees, with offsets and edits counted from the start of the text. */
export function problemsIn(extension: string, text: string, rules?: RuleSettings) {
  const document = open(extension, text, rules);
  document.blocks.splitTo(Infinity);
  return document.blocks.all.flatMap((block, index) => {
    const problems = document.problemsAt(document.blockNumbered(index));
    const start = problems.length ? startOf(document, block) : 0;
    return problems.map((problem) => ({
      ...shifted(problem, start),
      related: problem.related?.map((other) => shifted(other, start)),
      fixes: () =>
        (problem.fixes?.() ?? []).map((fix) => ({
          ...fix,
          edits: fix.edits.map((edit: Edit) => shifted(edit, start)),
        })),
    }));
  });
}

const unmarked = (marked: string) => marked.replace(/[«»‸]/g, '');

/** The squiggles are exactly the marked ones, with these codes. */
export function check(extension: string, marked: string, ...codes: string[]) {
  const text = unmarked(marked);
  const problems = problemsIn(extension, text);
  const marks = problems.flatMap(({ start, end }) => [insert(start, '«'), insert(end, '»')]);
  assert.deepEqual([applyEdits(text, marks), ...problems.map(({ rule }) => rule.code)], [marked, ...codes]);
  return problems;
}

/** The text after each quick fix of the first problem. */
export const fixed = (extension: string, text: string): string[] =>
  problemsIn(extension, text)[0]
    .fixes()
    .map(({ edits }) => applyEdits(text, edits));

/** The block at the cursor. */
export function placeAt(extension: string, marked: string) {
  const before = marked.slice(0, marked.indexOf('‸')).split(/\r\n|\r|\n/);
  const document = open(extension, unmarked(marked));
  return { document, ...document.blockAt({ line: before.length - 1, character: before.at(-1)!.length }) };
}

/** The text after fix-all. */
export function fixedAll(extension: string, text: string): string {
  const document = open(extension, text);
  const levels = resolveLevels([], []);
  return [...document.blocksIn(0, Infinity)]
    .map((place) => fixBlock(document.container, place.text, place.context, safeFixes(levels)).text)
    .join('');
}

/** A text as one block, with its problems. */
export function analysed(language: string, text: string, variant?: string) {
  const [container, context] = [containerFor(language, ''), { variant, inherited: AT_TOP }];
  const analysis = analyseBlock(container, text, context);
  return { ...analysis, problems: checkBlock(container, { text, context, analysis }).problems };
}

/** The edits of a refactoring by offsets in its block; undefined if it is refused. */
export function editsOf(rewrite: MoveRefactoring, { lines }: { lines: BlockLines }): Edit[] | undefined {
  const edits = rewrite.edits();
  if ('refusal' in edits) return undefined;
  return edits.map(({ range, newText }) => ({
    start: lines.toOffset(range.start),
    end: lines.toOffset(range.end),
    text: newText,
  }));
}

/** Does what the server does in the background after an edit. */
export function checkAll(document: OpenDocument) {
  document.blocks.splitTo(Infinity);
  document.tellTo(Infinity);
  for (const block of document.blocks.all) if (!block.problems) document.check(block);
}
