import { anchorOf } from '../document/check/silence';
import type { AnalysedBlock, LiveDocument } from '../document/driver/live-document';
import type { Problem } from '../rules/rule';
import type { RangeEdit } from '../text/line-index';
import { lengthWithoutLineEnd } from '../text/lines';

/**
 * The two edits that silence some problems of one line: `here` for that line alone, and `inFile` for the whole file.
 * The result is undefined for a kind of file that has no comments.
 */
export function ignoreEdits(
  document: LiveDocument,
  analysed: AnalysedBlock,
  problems: readonly Problem[],
): { here?: RangeEdit; inFile: RangeEdit } | undefined {
  const { comments } = document.container;
  if (!comments) return undefined;
  const [firstLine] = document.blocks.lines;
  const lineEnd = firstLine.slice(lengthWithoutLineEnd(firstLine)) || '\n';
  const codes = [...new Set(problems.map(({ rule }) => rule.code))].join(' ');
  // A comment cannot stand between the rows of a Markdown table, so it goes above the whole table.
  const { block, text, lines } = document.tableAround(analysed.index);
  const offset = lines.toOffset(analysed.lines.toPosition(anchorOf(problems[0])));
  const directive = `fen-ignore-next-line ${codes}`;
  const here = lines.toTextEdit(comments.silencing(text, offset, directive, lineEnd, block.inheritance.inherited));
  const lineBefore = document.blocks.lines[here.range.start.line - 1] ?? '';
  const fits = comments.fitsAbove?.(text, offset, lineBefore) ?? true;
  const top = document.textAt(0);
  return {
    here: fits ? here : undefined,
    inFile: top.lines.toTextEdit(comments.atTop(top.text, `fen-ignore-file ${codes}`, lineEnd)),
  };
}
