import type { Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { LEVELS, type Level } from '../core/rules/rule';
import { counted } from '../core/words';
import type { Block, Finding } from './blocks';
import type { OpenDocument } from './open-document';
import { BlockLines } from './ranges';

/** VS Code draws no more squiggles than this in a file. */
export const MOST_DIAGNOSTICS = 500;

export function toDiagnostic(
  uri: string,
  finding: Omit<Finding, 'related'> & Partial<Finding>,
  level: Level,
  lines: BlockLines,
): Diagnostic {
  return {
    range: lines.toRange(finding),
    severity: (LEVELS.indexOf(level) + 1) as DiagnosticSeverity,
    code: finding.rule.code,
    source: 'fen',
    message: finding.message,
    relatedInformation: finding.related?.map((other) => ({
      location: { uri, range: lines.toRange(other) },
      message: other.message,
    })),
  };
}

/** Says, on the first diagnostic, how many were left out. */
export function withRemainder(diagnostics: Diagnostic[], total: number): Diagnostic[] {
  const more = total - diagnostics.length;
  if (more === 0) return diagnostics;
  const note = `(This file has ${counted(more, 'more problem')}; "fen check" lists them all.)`;
  return diagnostics.with(0, { ...diagnostics[0], message: `${diagnostics[0].message} ${note}` });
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

  const { all } = blocks;
  const focus = blocks.indexAt(focusLine);
  const offset = linesOf(all[focus]).toOffset({ line: focusLine, character: 0 });
  take(
    all[focus],
    (all[focus].findings ?? []).toSorted((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset)),
  );
  for (let above = focus - 1, below = focus + 1; above >= 0 || below < all.length;) {
    const isAboveNearer =
      below === all.length || (above >= 0 && focusLine - all[above].line < all[below].line - focusLine);
    const block = all[isAboveNearer ? above-- : below++];
    if (block.findings?.length) take(block, block.findings);
  }

  const chosen = LEVELS.flatMap((level) => byLevel[level].map(([block, finding]) => ({ block, finding, level })));
  const diagnostics = chosen
    .slice(0, MOST_DIAGNOSTICS)
    .map(({ block, finding, level }) => toDiagnostic(document.uri, finding, level, linesOf(block)));
  if (total > MOST_DIAGNOSTICS) return withRemainder(diagnostics, total);
  return diagnostics.sort(
    ({ range: { start: a } }, { range: { start: b } }) => a.line - b.line || a.character - b.character,
  );
}
