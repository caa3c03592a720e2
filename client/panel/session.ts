import type { Square } from 'chessops/types';
import { Disposable, window, type WebviewPanel } from 'vscode';
import type { FromPage, PanelAction, PanelState, ToPage } from '../../protocol/page';
import { withoutLinks } from '../documents';
import type { Server } from '../language/server';
import { Highlight } from './highlight';
import { PanelModel, messageOf } from './model';
import { Rasteriser } from './rasteriser';

export type ActionHandler = (action: PanelAction) => Promise<void>;

/** The conversation with the page of one open panel. */
export class Session implements Disposable {
  readonly model: PanelModel;
  readonly rasteriser = new Rasteriser((message) => this.post(message));
  isFlipped = false;
  private readonly squareHighlight = new Highlight();
  private readonly moveHighlight = new Highlight();
  private readonly listeners: Disposable;
  private pointed: Square | undefined;
  private handled = 0;
  private wantsFocus = false;
  private isPageReady = false;
  private isDisposed = false;

  constructor(
    readonly panel: WebviewPanel,
    server: Server,
    act: ActionHandler,
  ) {
    this.model = new PanelModel(server, {
      isVisible: () => !this.isDisposed && panel.visible,
      show: (state, number, notice) => this.show(state, number, notice),
      act: (action) => void act(action).catch((error) => window.showErrorMessage(withoutLinks(messageOf(error)))),
    });
    this.listeners = Disposable.from(
      this.model,
      this.squareHighlight,
      this.moveHighlight,
      panel.onDidChangeViewState(() => (panel.visible ? this.model.refresh() : this.forgetPage())),
      panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
      window.onDidChangeVisibleTextEditors(() => this.highlight()),
    );
  }

  focusBoard(): void {
    this.wantsFocus = true;
    this.panel.reveal();
    this.model.refresh();
  }

  dispose(): void {
    this.isDisposed = true;
    this.rasteriser.abandon();
    this.listeners.dispose();
  }

  /** Forgets the page's state and clears the highlights, because VS Code unloads the page of a hidden panel. */
  private forgetPage(): void {
    this.isPageReady = false;
    this.pointed = undefined;
    this.highlight();
  }

  private post(message: ToPage): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  private receive(message: FromPage): void {
    switch (message.type) {
      case 'ready':
        this.isPageReady = true;
        this.handled = 0;
        this.rasteriser.resend();
        return this.model.refresh();
      case 'input':
        return this.model.take(message.input, message.number);
      case 'flip':
        this.isFlipped = message.isFlipped;
        return;
      case 'point':
        this.pointed = message.square;
        return this.highlight();
      case 'rasterised':
        return this.rasteriser.finish(message.id, message.pngBase64);
    }
  }

  private show(state: PanelState, number = this.handled, notice?: string): void {
    if (this.isDisposed) return;
    this.handled = number;
    this.post({ type: 'show', state, handled: number, notice });
    this.highlight();
    if (this.wantsFocus && this.isPageReady) {
      this.wantsFocus = false;
      this.post({ type: 'focus-board' });
    }
  }

  /** Shows in the text which move is on the board, and which character stands for the square that is pointed at. */
  private highlight(): void {
    const document = this.model.subject.place?.document;
    const answer = this.isPageReady ? this.model.state.answer : undefined;
    this.moveHighlight.show(document, answer?.game?.move?.range);
    this.squareHighlight.show(document, this.pointed === undefined ? undefined : answer?.cells[this.pointed]);
  }
}
