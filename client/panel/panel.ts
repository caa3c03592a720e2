import { Uri, ViewColumn, commands, window, workspace, type Disposable, type WebviewPanel } from 'vscode';
import type { Bookmark } from '../../core/board/messages';
import { PANEL_TYPE } from '../contract';
import type { Server } from '../language/server';
import { loadPage } from './page';
import { Session, type ActionHandler } from './session';
import { cursorOf, editorsOf, type Place } from './subject';

const activeCursor = (): Place | undefined => window.activeTextEditor && cursorOf(window.activeTextEditor);

/** Undefined if the document is gone. */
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
  private undoing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly extensionUri: Uri,
    private readonly server: Server,
    private readonly act: ActionHandler,
  ) {}

  get isActive(): boolean {
    return this.session?.panel.active === true;
  }

  get place(): Place | undefined {
    return this.session?.subject.place;
  }

  show(place: Place | undefined): void {
    this.reveal().subject.moveTo(place);
  }

  focus(): void {
    this.reveal().focusBoard();
  }

  rasterise(svgUri: string): Promise<Uint8Array> {
    return this.reveal().rasteriser.draw(svgUri);
  }

  async restore(panel: WebviewPanel, saved: unknown): Promise<void> {
    const { bookmark } = (saved ?? {}) as { bookmark?: Bookmark };
    const place = bookmark && (await placeOf(bookmark));
    // A panel in a background tab is restored only when shown; another may have been opened by then.
    this.session?.panel.dispose();
    const { subject } = this.adopt(panel);
    subject.isPinned = place !== undefined && bookmark?.isPinned === true;
    subject.moveTo(subject.isPinned ? place : (activeCursor() ?? place));
  }

  /** Undo and redo act on the editor that has the focus, so the focus goes there and comes back. */
  runInEditor(command: 'undo' | 'redo'): Promise<unknown> {
    const done = this.undoing.then(async () => {
      const { session, place } = this;
      if (!session || !place) return;
      const viewColumn = editorsOf(place.document)[0]?.viewColumn;
      await window.showTextDocument(place.document, { viewColumn });
      await commands.executeCommand(command);
      session.panel.reveal();
    });
    this.undoing = done.catch(() => undefined);
    return done;
  }

  dispose(): void {
    this.session?.dispose();
  }

  private reveal(): Session {
    if (this.session) {
      if (!this.session.panel.visible) this.session.panel.reveal(ViewColumn.Beside, true);
      return this.session;
    }
    const place = activeCursor();
    const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const session = this.adopt(window.createWebviewPanel(PANEL_TYPE, 'FEN Board', beside));
    session.subject.moveTo(place);
    return session;
  }

  private adopt(panel: WebviewPanel): Session {
    const session = (this.session = new Session(panel, this.server, this.act));
    panel.iconPath = Uri.joinPath(this.extensionUri, 'images/icon.png');
    panel.onDidDispose(() => {
      session.dispose();
      if (this.session === session) this.session = undefined;
    });
    loadPage(panel.webview, this.extensionUri);
    return session;
  }
}
