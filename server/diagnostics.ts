import type { Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { shownProblemsOf, type Block, type StoredProblem } from '../core/document';
import { DUPLICATE_POSITION, LEVELS, type Level, type Rule } from '../core/rules';
import { BlockLines, lastIndexUpTo } from '../core/text';
import type { OpenDocument } from './open-document';

/** VS Code draws no more squiggles than this in a file. */
export const MOST_DIAGNOSTICS = 500;

export const severityOf = (level: Level): DiagnosticSeverity => (LEVELS.indexOf(level) + 1) as DiagnosticSeverity;

export function toDiagnostic(uri: string, problem: StoredProblem, level: Level, lines: BlockLines): Diagnostic {
  return {
    range: lines.toRange(problem),
    severity: severityOf(level),
    code: problem.rule.code,
    source: 'fen',
    message: problem.message,
    relatedInformation: problem.related?.map((other) => ({
      location: { uri, range: lines.toRelated(other) },
      message: other.message,
    })),
  };
}

const FILE_START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

/** If the file's `total` is above VS Code's limit, cuts the list and ends it with a note of how many are left out. */
export function withinLimit(diagnostics: Diagnostic[], total: number): Diagnostic[] {
  if (total <= MOST_DIAGNOSTICS) return diagnostics;
  const shown = diagnostics.slice(0, MOST_DIAGNOSTICS - 1);
  const message = `This file has ${(total - shown.length).toLocaleString('en')} more problems than are shown. "fen check" lists them all.`;
  return [
    ...shown,
    { range: FILE_START, severity: severityOf('information'), code: 'file/more-problems', source: 'fen', message },
  ];
}

/** The blocks that have problems, from the nearest to a line to the farthest. */
function* byDistance({ blocks, duplicates }: OpenDocument, line: number): Generator<Block> {
  const { flagged } = blocks.tally;
  // If few blocks have problems, sorting those is quicker than visiting every block.
  const isSparse = (flagged.size + duplicates.size) * 100 < blocks.all.length;
  const ordered = isSparse
    ? [...new Set([...flagged, ...duplicates.keys()])].sort((a, b) => a.line - b.line)
    : blocks.all;
  let above = lastIndexUpTo(ordered.length, (index) => ordered[index].line, line);
  for (let below = above + 1; above >= 0 || below < ordered.length;) {
    const isAboveNearer =
      below === ordered.length ||
      (above >= 0 && line - ordered[above].line - ordered[above].lineCount < ordered[below].line - line);
    const block = ordered[isAboveNearer ? above-- : below++];
    if (shownProblemsOf(block).length > 0 || duplicates.has(block)) yield block;
  }
}

/** Counts the problems, and says how many of each level can be shown. The gravest levels get their room first. */
function quotasOf(document: OpenDocument): { total: number; quotas: Map<Level | undefined, number> } {
  const { blocks, duplicates, levels } = document;
  const repeats = [...duplicates.values()].reduce((sum, { length }) => sum + length, 0);
  const counts = [...blocks.tally.countByRule, [DUPLICATE_POSITION, repeats] as const];
  const totals = LEVELS.map((level) =>
    counts.reduce((sum, [rule, count]) => sum + (levels.get(rule) === level ? count : 0), 0),
  );
  const total = totals.reduce((sum, count) => sum + count);
  let room = MOST_DIAGNOSTICS - Number(total > MOST_DIAGNOSTICS);
  const quotas = new Map<Level | undefined, number>();
  LEVELS.forEach((level, index) => {
    quotas.set(level, Math.min(totals[index], room));
    room -= Math.min(totals[index], room);
  });
  return { total, quotas };
}

const gravestFirst = (a: Diagnostic, b: Diagnostic): number => Number(a.severity) - Number(b.severity);
const inTextOrder = (a: Diagnostic, b: Diagnostic): number =>
  a.range.start.line - b.range.start.line || a.range.start.character - b.range.start.character;

/**
 * The diagnostics of the blocks that have been checked so far. If there are too many, the gravest are chosen, and among
 * equally grave ones those nearest the last edit.
 */
export function diagnosticsOf(document: OpenDocument): Diagnostic[] {
  const { uri, blocks, levels, duplicates, focusLine = 0 } = document;
  const { total, quotas } = quotasOf(document);
  const wanted = [...quotas.values()].reduce((sum, quota) => sum + quota);
  const hasRoom = ({ rule }: { rule: Rule }): boolean => (quotas.get(levels.get(rule)) ?? 0) > 0;
  const diagnostics: Diagnostic[] = [];
  for (const block of wanted > 0 ? byDistance(document, focusLine) : []) {
    if (!shownProblemsOf(block).some(hasRoom) && !duplicates.get(block)?.some(hasRoom)) continue;
    const lines = new BlockLines(blocks.linesOf(block), block.line);
    const problems = [...document.problemsOf(block), ...(duplicates.get(block) ?? [])];
    const focus = lines.toOffset({ line: focusLine, character: 0 });
    if (total > MOST_DIAGNOSTICS) problems.sort((a, b) => Math.abs(a.start - focus) - Math.abs(b.start - focus));
    for (const problem of problems) {
      const level = levels.get(problem.rule);
      if (!level || !hasRoom(problem)) continue;
      quotas.set(level, (quotas.get(level) ?? 0) - 1);
      diagnostics.push(toDiagnostic(uri, problem, level, lines));
    }
    if (diagnostics.length === wanted) break;
  }
  return withinLimit(diagnostics.sort(total > MOST_DIAGNOSTICS ? gravestFirst : inTextOrder), total);
}
