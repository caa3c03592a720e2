import type { Connection } from 'vscode-languageserver';
import { canBeFormatted, formatBlock } from '../../core/ide';
import type { BlockLines, Edit } from '../../core/text';
import type { Documents } from '../documents';
import { forEachBlock } from '../slices';

export function serveFormatting(connection: Connection, documents: Documents): void {
  connection.onDocumentFormatting(async ({ textDocument }, token) => {
    const document = await documents.get(textDocument.uri);
    if (!document || !canBeFormatted(document.container)) return null;
    const changed: { lines: BlockLines; edits: Edit[] }[] = [];
    await forEachBlock(document, token, (_, index) => {
      const { block, text, lines } = document.textAt(index);
      const edits = formatBlock(document.container, text, document.contextOf(block));
      if (edits.length > 0) changed.push({ lines, edits });
    });
    return changed.flatMap(({ lines, edits }) => edits.map((edit) => lines.toTextEdit(edit)));
  });
}
