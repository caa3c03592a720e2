import { ThemeColor, window, type Disposable, type TextDocument } from 'vscode';
import type { Extent } from '../../core/text';
import { toRange } from '../ranges';

/** Marks one stretch of text in the editors of a document. */
export class Highlight implements Disposable {
  private readonly decoration = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('editor.findMatchHighlightBackground'),
    outlineColor: new ThemeColor('focusBorder'),
    outlineStyle: 'solid',
    outlineWidth: '1px',
  });

  show(document: TextDocument | undefined, extent: Extent | null | undefined): void {
    for (const editor of window.visibleTextEditors) {
      editor.setDecorations(this.decoration, extent && editor.document === document ? [toRange(extent)] : []);
    }
  }

  dispose(): void {
    this.decoration.dispose();
  }
}
