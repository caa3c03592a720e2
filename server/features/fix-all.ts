import type { CancellationToken, TextEdit } from 'vscode-languageserver';
import { fixBlock, problemsOfText, type FixChooser } from '../../core/document';
import { minimalEdits, splitLines, type Edit } from '../../core/text';
import type { OpenDocument } from '../open-document';
import { forEachBlock } from '../slices';

/** Compares the texts line by line where that is possible, so that the lines between two fixes are not rewritten. */
function editsBetween(before: string, after: string): Edit[] {
  const [oldLines, newLines] = [splitLines(before), splitLines(after)];
  if (oldLines.length !== newLines.length) return minimalEdits(before, after);
  let offset = 0;
  return oldLines.flatMap((line, index) => {
    const edits = minimalEdits(line, newLines[index], offset);
    offset += line.length;
    return edits;
  });
}

/** The edits of all the fixes that `choose` picks, through the whole document. */
export async function bulkEdits(
  document: OpenDocument,
  choose: FixChooser,
  token: CancellationToken,
): Promise<TextEdit[]> {
  const edits: TextEdit[] = [];
  await forEachBlock(document, token, (block, index) => {
    const repeats = document.duplicates.get(block) ?? [];
    if (block.problems?.length === 0 && repeats.length === 0) return;
    const { text, lines, context } = document.blockNumbered(index);
    const problems = [...problemsOfText(document.container, text, context), ...repeats];
    const fixed = fixBlock(document.container, text, context, choose, problems);
    for (const edit of editsBetween(text, fixed.text)) edits.push(lines.toTextEdit(edit));
  });
  return edits;
}
