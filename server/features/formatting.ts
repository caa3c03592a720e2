import type { Connection, TextEdit } from 'vscode-languageserver';
import { canBeFormatted, formatBlock } from '../../core/ide';
import type { Documents } from '../documents';
import { forEachBlock } from '../slices';

export function serveFormatting(connection: Connection, documents: Documents): void {
  connection.onDocumentFormatting(async ({ textDocument }, token) => {
    const document = await documents.get(textDocument.uri);
    if (!document || !canBeFormatted(document.container)) return null;
    const edits: TextEdit[] = [];
    await forEachBlock(document, token, (_, index) => {
      const { block, text, lines } = document.textAt(index);
      for (const edit of formatBlock(document.container, text, document.contextOf(block)))
        edits.push(lines.toTextEdit(edit));
    });
    return edits;
  });
}
