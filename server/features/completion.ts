import { CompletionItemKind, CompletionTriggerKind, type Connection } from 'vscode-languageserver';
import { suggestAt, unlessFinished } from '../../core/ide';
import type { Documents } from '../documents';

export function serveCompletion(connection: Connection, documents: Documents): void {
  connection.onCompletion(async ({ textDocument, position, context }) => {
    const document = await documents.get(textDocument.uri);
    if (!document) return null;
    const { text, analysis, offset, lines } = document.blockAt(position);
    const isAsked = context?.triggerKind !== CompletionTriggerKind.TriggerCharacter;
    const isListOpen = context?.triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions;
    const suggestions = suggestAt(document.container, text, analysis, offset, isAsked);
    const items = (isListOpen ? unlessFinished(suggestions, text, offset) : suggestions).map((suggestion, index) => ({
      label: suggestion.label,
      detail: suggestion.detail,
      kind: CompletionItemKind.Value,
      sortText: `${index}`.padStart(2, '0'),
      filterText: suggestion.filterText,
      textEdit: lines.toTextEdit(suggestion),
    }));
    // An editor asks again with each key for a list that is incomplete.
    return { isIncomplete: items.length > 0, items };
  });
}
