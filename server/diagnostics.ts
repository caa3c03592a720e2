import type { Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Block, Finding } from '../core/document';
import { LEVELS, type Level } from '../core/rules';
import { BlockLines } from '../core/text';
import type { OpenDocument } from './open-document';

/** VS Code draws no more squiggles than this in a file. */
export const MOST_DIAGNOSTICS = 500;

export const severityOf = (level: Level): DiagnosticSeverity => (LEVELS.indexOf(level) + 1) as DiagnosticSeverity;

export function toDiagnostic(uri: string, finding: Finding, level: Level, lines: BlockLines): Diagnostic {
  return {
    range: lines.toRange(finding),
    severity: severityOf(level),
    code: finding.rule.code,
    source: 'fen',
    message: finding.message,
    relatedInformation: finding.related?.map((other) => ({
      location: { uri, range: lines.toRelated(other) },
      message: other.message,
    })),
  };
}

const FILE_START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

/** The first of `total` diagnostics. If not all fit, the last place goes to one that says so. */
export function withinLimit(diagnostics: Diagnostic[], total: number): Diagnostic[] {
  if (total <= MOST_DIAGNOSTICS) return diagnostics;
  const shown = diagnostics.slice(0, MOST_DIAGNOSTICS - 1);
  const message = `This file has ${(total - shown.length).toLocaleString('en')} more problems than are shown. "fen check" lists them all.`;
  return [
    ...shown,
    { range: FILE_START, severity: severityOf('information'), code: 'file/more-problems', source: 'fen', message },
  ];
}

/** The blocks with findings, from the nearest to a line to the farthest. */
function flaggedByDistance({ blocks, duplicates }: OpenDocument, line: number): Block[] {
  // Sorting a few is quicker than visiting all, and visiting all is quicker than sorting many.
  const isSparse = (blocks.flagged.size + duplicates.size) * 20 < blocks.all.length;
  const ordered = isSparse
    ? [...new Set([...blocks.flagged, ...duplicates.keys()])].sort((a, b) => a.line - b.line)
    : blocks.all.filter((block) => block.findings?.length || duplicates.has(block));
  const merged: Block[] = [];
  let above = ordered.findLastIndex((block) => block.line <= line);
  for (let below = above + 1; above >= 0 || below < ordered.length;) {
    const isAboveNearer =
      below === ordered.length ||
      (above >= 0 && line - ordered[above].line - ordered[above].lineCount < ordered[below].line - line);
    merged.push(ordered[isAboveNearer ? above-- : below++]);
  }
  return merged;
}

/** What is known so far: the gravest problems, and of equally grave ones those nearest the last edit. */
export function diagnosticsOf(document: OpenDocument): Diagnostic[] {
  const { blocks, levels, focusLine } = document;
  const byLevel = Object.fromEntries(LEVELS.map((level) => [level, []])) as unknown as Record<
    Level,
    [Block, Finding][]
  >;
  const linesByBlock = new Map<Block, BlockLines>();
  const linesOf = (block: Block): BlockLines => {
    const lines = linesByBlock.get(block) ?? new BlockLines(blocks.linesOf(block), block.line);
    linesByBlock.set(block, lines);
    return lines;
  };
  let total = 0;
  const take = (block: Block, findings: readonly Finding[]): void => {
    for (const finding of findings) {
      const level = levels.get(finding.rule);
      if (level === undefined) continue;
      total++;
      if (byLevel[level].length < MOST_DIAGNOSTICS) byLevel[level].push([block, finding]);
    }
  };

  for (const block of flaggedByDistance(document, focusLine)) {
    const repeats = document.duplicates.get(block);
    const findings = repeats ? [...(block.findings ?? []), ...repeats] : (block.findings ?? []);
    if (findings.length <= MOST_DIAGNOSTICS) take(block, findings);
    else {
      const focus = linesOf(block).toOffset({ line: focusLine, character: 0 });
      take(
        block,
        findings.toSorted((a, b) => Math.abs(a.start - focus) - Math.abs(b.start - focus)),
      );
    }
  }

  const chosen = LEVELS.flatMap((level) => byLevel[level].map(([block, finding]) => ({ block, finding, level })));
  const diagnostics = chosen
    .slice(0, MOST_DIAGNOSTICS)
    .map(({ block, finding, level }) => toDiagnostic(document.uri, finding, level, linesOf(block)));
  if (total > MOST_DIAGNOSTICS) return withinLimit(diagnostics, total);
  return diagnostics.sort(
    ({ range: { start: a } }, { range: { start: b } }) => a.line - b.line || a.character - b.character,
  );
}
