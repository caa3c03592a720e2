import { CompletionItemKind, CompletionTriggerKind, type Connection } from 'vscode-languageserver';
import { suggestAt } from '../../core/ide';
import type { Documents } from '../documents';

export function serveCompletion(connection: Connection, documents: Documents): void {
  connection.onCompletion(async ({ textDocument, position, context }) => {
    const document = await documents.get(textDocument.uri);
    if (!document) return null;
    const { text, analysis, offset, lines } = document.placeAt(position);
    const isAsked = context?.triggerKind !== CompletionTriggerKind.TriggerCharacter;
    return suggestAt(document.container, text, analysis, offset, isAsked).map((suggestion, index) => ({
      label: suggestion.label,
      detail: suggestion.detail,
      kind: CompletionItemKind.Value,
      sortText: `${index}`.padStart(2, '0'),
      // A digit that replaces a smaller one must not be filtered out by it.
      filterText: /^\d$/.test(suggestion.text) ? text.slice(suggestion.start, offset) || undefined : undefined,
      textEdit: lines.toTextEdit(suggestion),
    }));
  });
}
