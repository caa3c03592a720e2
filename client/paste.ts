import * as vscode from 'vscode';
import { mayHoldFen } from '../core/document';
import type { Client } from './contract';
import { MARKDOWN_DIALECTS } from './documents';

/** Offers a diagram among the choices for pasting a FEN into Markdown. */

/** Longer than any FEN or link to one, so that a large paste is not searched. */
const LONGEST_PASTE = 1000;

export function offerPastedDiagrams(client: () => Client): vscode.Disposable {
  const { Empty } = vscode.DocumentDropOrPasteEditKind;
  const kind = Empty.append('markdown', 'fen', 'diagram');

  async function provideDocumentPasteEdits(
    document: vscode.TextDocument,
    ranges: readonly vscode.Range[],
    clipboard: vscode.DataTransfer,
  ): Promise<vscode.DocumentPasteEdit[]> {
    const pasted = (await clipboard.get('text/plain')?.asString()) ?? '';
    if (ranges.length !== 1 || pasted.length > LONGEST_PASTE || !mayHoldFen(pasted)) return [];
    // VS Code pastes a whole copied line above the cursor's line, but only if no extension offers an edit.
    if (pasted.endsWith('\n') && ranges[0].isEmpty && ranges[0].start.character > 0) return [];
    const selection = { start: document.offsetAt(ranges[0].start), end: document.offsetAt(ranges[0].end) };
    const fence = client().pastedDiagram(document.getText(), selection, pasted);
    if (fence === undefined) return [];
    // The editor would indent the lines of an `insertText` a second time.
    const additionalEdit = new vscode.WorkspaceEdit();
    additionalEdit.replace(document.uri, ranges[0], fence);
    // The diagram is never the default: an address pasted over a selection becomes a link, and all else plain text.
    const yieldTo = [Empty.append('markdown', 'link'), Empty.append('text')];
    return [Object.assign(new vscode.DocumentPasteEdit('', 'Insert Chess Diagram', kind), { additionalEdit, yieldTo })];
  }

  return vscode.languages.registerDocumentPasteEditProvider(
    ['markdown', { pattern: MARKDOWN_DIALECTS }],
    { provideDocumentPasteEdits },
    { providedPasteEditKinds: [kind], pasteMimeTypes: ['text/plain'] },
  );
}
