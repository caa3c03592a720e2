import { anchorOf } from '../document/analyse/analyse-block';
import type { AnalysedBlock, LiveAnalysis } from '../document/edits/live-analysis';
import { UNFINISHED } from '../rules/record/unfinished';
import type { Problem } from '../rules/rule';
import type { RangeEdit } from '../text/line-index';
import { lengthWithoutLineEnd } from '../text/lines';

/** The two ways to silence a problem: on its line, and in the whole file. Undefined where comments cannot be written. */
export function ignoreEdits(
  document: LiveAnalysis,
  analysed: AnalysedBlock,
  problem: Problem,
): { here?: RangeEdit; inFile: RangeEdit } | undefined {
  const { comments } = document.container;
  // The "unfinished" hint vanishes by itself, and a fix for it would keep the light bulb on during typing.
  if (!comments || problem.rule === UNFINISHED) return undefined;
  const [firstLine] = document.blocks.lines;
  const lineEnd = firstLine.slice(lengthWithoutLineEnd(firstLine)) || '\n';
  const { code } = problem.rule;
  const here = comments.silencing(
    analysed.text,
    anchorOf(problem),
    `fen-ignore-next-line ${code}`,
    lineEnd,
    analysed.block.inheritance.inherited,
  );
  const lineBefore = document.blocks.lines[analysed.lines.toTextEdit(here).range.start.line - 1] ?? '';
  const fits = comments.fitsAbove?.(analysed.text, anchorOf(problem), lineBefore) ?? true;
  const top = document.textAt(0);
  return {
    here: fits ? analysed.lines.toTextEdit(here) : undefined,
    inFile: top.lines.toTextEdit(comments.atTop(top.text, `fen-ignore-file ${code}`, lineEnd)),
  };
}
