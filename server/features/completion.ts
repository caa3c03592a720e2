import {
  CompletionItemKind,
  CompletionTriggerKind,
  type ClientCapabilities,
  type CompletionItem,
  type Connection,
} from 'vscode-languageserver';
import { textBoard } from '../../core/draw';
import { suggestAt, toPlainPicture, unlessFinished } from '../../core/ide';
import type { CompletionData } from '../../protocol/server';
import type { Documents } from '../documents';

export function serveCompletion(connection: Connection, documents: Documents, capabilities: ClientCapabilities): void {
  const takesMarkdown =
    capabilities.textDocument?.completion?.completionItem?.documentationFormat?.includes('markdown');
  const documentationOf = (board: string): CompletionItem['documentation'] =>
    takesMarkdown ? { kind: 'markdown', value: `\`\`\`text\n${board}\n\`\`\`` } : board;

  connection.onCompletion(async ({ textDocument: { uri }, position, context }) => {
    const document = await documents.get(uri, position);
    if (!document) return null;
    const place = document.blockAt(position);
    const { text, offset, lines } = place;
    const isAsked = context?.triggerKind !== CompletionTriggerKind.TriggerCharacter;
    const isListOpen = context?.triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions;
    const suggestions = suggestAt(document.container, place, offset, isAsked);
    const offered = isListOpen ? unlessFinished(suggestions, text, offset) : suggestions;
    document.typing.suggestions = suggestions.map((suggestion) => suggestion.text);
    const items = offered.map(({ picture, ...suggestion }, index) => ({
      label: suggestion.label,
      detail: suggestion.detail,
      documentation: picture && documentationOf(textBoard(picture, document.settings.style)),
      kind: CompletionItemKind.Value,
      sortText: `${index}`.padStart(3, '0'),
      filterText: suggestion.filterText,
      textEdit: lines.toTextEdit(suggestion),
      data: picture && ({ uri, picture: toPlainPicture(picture) } satisfies CompletionData),
    }));
    // The list is marked as incomplete, so that the editor asks for it again after each key.
    return { isIncomplete: items.length > 0, items };
  });
  // The extension takes this request as its cue to draw the board of the move that is selected.
  connection.onCompletionResolve((item) => item);
}
