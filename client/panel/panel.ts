import { Uri, ViewColumn, window, workspace, type Disposable, type WebviewPanel } from 'vscode';
import type { Edit } from '../../core/text';
import type { Bookmark } from '../../protocol/page';
import { PANEL_TYPE } from '../contract';
import type { Server } from '../language/server';
import { lockOnceActive } from './group-lock';
import { loadPage } from './page';
import { Session, type ActionHandler } from './session';
import { cursorOf, editorsOf, type Place } from './subject';

const activeCursor = (): Place | undefined => window.activeTextEditor && cursorOf(window.activeTextEditor);

/** Opens the bookmark's document. The result is undefined if that document does not exist any more. */
async function placeOf({ uri, offset }: Bookmark): Promise<Place | undefined> {
  try {
    return { document: await workspace.openTextDocument(Uri.parse(uri, true)), offset };
  } catch {
    return undefined;
  }
}

/** The one board panel of a window, whether open or not. */
export class BoardPanel implements Disposable {
  private session: Session | undefined;

  constructor(
    private readonly extensionUri: Uri,
    private readonly server: Server,
    private readonly act: ActionHandler,
  ) {}

  get isActive(): boolean {
    return this.session?.panel.active === true;
  }

  get place(): Place | undefined {
    return this.session?.model.subject.place;
  }

  /** Whether the user sees the board turned round. */
  get isFlipped(): boolean {
    return this.session?.panel.visible === true && this.session.isFlipped;
  }

  show(place: Place | undefined): void {
    this.reveal(place).model.subject.show(place);
  }

  focus(): void {
    this.reveal().focusBoard();
  }

  /** Makes an edit that the panel's Undo can take back. The result is false if the document has changed meanwhile. */
  edit(place: Place, edits: readonly Edit[]): Promise<boolean> {
    return this.reveal().model.edits.make(place, edits);
  }

  rasterise(svgUri: string): Promise<Uint8Array> {
    return this.reveal().rasteriser.draw(svgUri);
  }

  async restore(panel: WebviewPanel, saved: unknown): Promise<void> {
    const { bookmark } = (saved ?? {}) as { bookmark?: Bookmark };
    const place = bookmark && (await placeOf(bookmark));
    // A panel in a background tab is restored only when shown; another may have been opened by then.
    this.session?.panel.dispose();
    this.adopt(panel).model.subject.show(place, bookmark?.isPinned === true);
  }

  /** Handles Undo, Redo or Save when its key is pressed while the panel's tab, and not its page, has the focus. */
  take(kind: 'undo' | 'redo' | 'save'): void {
    this.session?.model.take({ kind });
  }

  dispose(): void {
    this.session?.dispose();
  }

  private reveal(place = activeCursor()): Session {
    if (this.session) {
      if (!this.session.panel.visible) this.session.panel.reveal(ViewColumn.Beside, true);
      return this.session;
    }
    // `ViewColumn.Beside` is beside the active group, which may no longer be the document's.
    const column = (window.activeTextEditor ?? editorsOf(place?.document).at(0))?.viewColumn;
    const beside = { viewColumn: column ? column + 1 : ViewColumn.Beside, preserveFocus: true };
    const session = this.adopt(window.createWebviewPanel(PANEL_TYPE, 'FEN Board', beside));
    lockOnceActive(session.panel);
    session.model.subject.show(place);
    return session;
  }

  private adopt(panel: WebviewPanel): Session {
    const session = new Session(panel, this.server, this.act);
    this.session = session;
    panel.iconPath = Uri.joinPath(this.extensionUri, 'images/icon.png');
    panel.onDidDispose(() => {
      session.dispose();
      if (this.session === session) this.session = undefined;
    });
    loadPage(panel.webview, this.extensionUri);
    return session;
  }
}
