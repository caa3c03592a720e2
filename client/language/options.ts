import type { HoverProvider, TextDocument } from 'vscode';
import { RevealOutputChannelOn, type LanguageClientOptions } from 'vscode-languageclient';
import { withLinkToRule } from '../commands/rules';
import { MARKDOWN_DIALECTS, OWN_LANGUAGES, deservesDiagnostics, isMarkdown } from '../documents';
import { withoutListOfSquares } from './hover-layout';
import { withDrawnBoard } from './move-boards';

export function clientOptions(
  provideHover: HoverProvider['provideHover'],
  afterOpening: (document: TextDocument) => void,
): LanguageClientOptions {
  return {
    // No scheme is named, so that unsaved files and notebook cells count.
    documentSelector: [...OWN_LANGUAGES.map((language) => ({ language })), { pattern: MARKDOWN_DIALECTS }],
    initializationOptions: { readsFiles: true },
    synchronize: { configurationSection: 'fen' },
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    middleware: {
      provideHover,
      resolveCompletionItem: withDrawnBoard,
      didOpen: (document, next) => next(document).then(() => afterOpening(document)),
      // Beside Markdown's own outline, ours would take the headings' place in the breadcrumbs.
      provideDocumentSymbols: (document, token, next) => (isMarkdown(document) ? [] : next(document, token)),
      handleDiagnostics: (uri, diagnostics, next) => {
        next(uri, deservesDiagnostics(uri) ? diagnostics.map(withLinkToRule).map(withoutListOfSquares) : []);
      },
    },
  };
}
