import { ThemeColor, window, type Disposable, type TextDocument } from 'vscode';
import type { Extent } from '../../core/board/messages';
import { toRange } from '../ranges';

/** Shows in the editor which character stands for the square that is pointed at. */
export class SquareHighlight implements Disposable {
  private readonly decoration = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('editor.findMatchHighlightBackground'),
    outlineColor: new ThemeColor('focusBorder'),
    outlineStyle: 'solid',
    outlineWidth: '1px',
  });

  show(document: TextDocument | undefined, cell: Extent | null | undefined): void {
    for (const editor of window.visibleTextEditors) {
      editor.setDecorations(this.decoration, cell && editor.document === document ? [toRange(cell)] : []);
    }
  }

  dispose(): void {
    this.decoration.dispose();
  }
}
