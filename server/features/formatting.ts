import type { Connection, TextEdit } from 'vscode-languageserver';
import { canBeFormatted, formatBlock } from '../../core/ide';
import { applyEdits, minimalEdits } from '../../core/text';
import type { Documents } from '../documents';
import { forEachBlock } from '../slices';

export function serveFormatting(connection: Connection, documents: Documents): void {
  connection.onDocumentFormatting(async ({ textDocument }, token) => {
    const document = await documents.get(textDocument.uri);
    if (!document || !canBeFormatted(document.container)) return null;
    const changes: TextEdit[] = [];
    await forEachBlock(document, token, (_, index) => {
      const { block, text, lines } = document.textAt(index);
      const edits = formatBlock(document.container, text, document.contextOf(block));
      // A block gets one edit, since sending one for each space would hold the server up in a large file.
      for (const edit of minimalEdits(text, applyEdits(text, edits))) changes.push(lines.toTextEdit(edit));
    });
    return changes;
  });
}
