import type { Color, Square } from 'chessops/types';
import { Disposable, languages, workspace, type WebviewPanel } from 'vscode';
import type { BoardAnswer, FromPage, PanelAction, PanelState, Step, ToPage } from '../../core/board/messages';
import { fileNameOf } from '../documents';
import type { Server } from '../language/server';
import { toPosition } from '../ranges';
import { READ_ONLY, isReadOnly } from '../read-only';
import { styleFor } from '../settings';
import { Gestures } from './gestures';
import { Rasteriser } from './rasteriser';
import { SquareHighlight } from './square-highlight';
import { Subject } from './subject';

export type ActionHandler = (action: PanelAction, bottom: Color) => Promise<void>;

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The conversation with the page of one open panel. */
export class Session implements Disposable {
  readonly subject = new Subject();
  readonly rasteriser = new Rasteriser((message) => this.post(message));
  private readonly highlight = new SquareHighlight();
  private readonly gestures: Gestures;
  private readonly listeners: Disposable;
  private answer: BoardAnswer | undefined;
  private pointed: Square | undefined;
  private redrawing: Promise<void> | undefined;
  private steps: Promise<void> = Promise.resolve();
  private wantsFocus = false;
  private isPageReady = false;
  private isStale = false;
  private isDisposed = false;

  constructor(
    readonly panel: WebviewPanel,
    private readonly server: Server,
    private readonly act: ActionHandler,
  ) {
    this.gestures = new Gestures(server);
    const redraw = (): Promise<void> => this.redraw();
    this.listeners = Disposable.from(
      this.subject,
      this.highlight,
      this.subject.onDidChange(redraw),
      server.onDidStart(redraw),
      panel.onDidChangeViewState(() => (panel.visible ? redraw() : this.forgetPage())),
      workspace.onDidChangeConfiguration(redraw),
      // The server may hear of new rule levels later than the panel does.
      languages.onDidChangeDiagnostics(
        ({ uris }) => uris.some((uri) => uri.toString() === this.subject.place?.document.uri.toString()) && redraw(),
      ),
      panel.webview.onDidReceiveMessage((message: FromPage) =>
        this.receive(message).catch((error) => this.post({ type: 'notice', text: messageOf(error) })),
      ),
    );
  }

  focusBoard(): void {
    this.wantsFocus = true;
    this.panel.reveal();
    void this.redraw();
  }

  dispose(): void {
    this.isDisposed = true;
    this.rasteriser.abandon();
    this.listeners.dispose();
  }

  /** VS Code unloads the page of a hidden panel. */
  private forgetPage(): void {
    this.isPageReady = false;
    this.point(undefined);
  }

  private post(message: ToPage): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.isPageReady = true;
        this.rasteriser.resend();
        return this.redraw();
      case 'gesture': {
        const refusal = await this.gestures.perform(message.stamp, message.gesture).catch(messageOf);
        await this.redraw();
        return refusal === undefined ? undefined : this.post({ type: 'notice', text: refusal });
      }
      case 'step':
        return (this.steps = this.steps.then(() => this.step(message.step)));
      case 'pin':
        return this.subject.pin(message.isPinned);
      case 'point':
        return this.point(message.square);
      case 'action':
        return this.act(message.action, message.bottom);
      case 'rasterised':
        return this.rasteriser.finish(message.id, message.pngBase64);
    }
  }

  /** Each step starts from where the one before it has led. */
  private async step(step: Step): Promise<void> {
    await this.redrawing;
    const target = this.answer?.steps[step];
    if (target) this.subject.stepTo(toPosition(target));
  }

  private point(square: Square | undefined): void {
    this.pointed = square;
    this.highlight.show(this.subject.place?.document, square === undefined ? undefined : this.answer?.cells[square]);
  }

  /** One request is under way at a time, and an answer that is outdated on arrival is not drawn. */
  private redraw(): Promise<void> {
    if (this.isDisposed || !this.panel.visible) return Promise.resolve();
    this.isStale = true;
    return (this.redrawing ??= this.drawUntilCurrent());
  }

  private async drawUntilCurrent(): Promise<void> {
    let state: PanelState;
    do {
      this.isStale = false;
      state = await this.readState();
    } while (this.isStale && !this.isDisposed);
    this.redrawing = undefined;
    if (this.isDisposed) return;
    this.answer = state.answer;
    this.post({ type: 'show', state });
    if (this.wantsFocus && this.isPageReady) {
      this.wantsFocus = false;
      this.post({ type: 'focus-board' });
    }
    if (this.pointed !== undefined) this.point(this.pointed);
    if (state.answer && !state.answer.ordinal) void this.redraw();
  }

  private async readState(): Promise<PanelState> {
    const { place, isPinned } = this.subject;
    const style = styleFor(place?.document.uri);
    if (!place) return { style };
    const { uri } = place.document;
    const state = {
      style,
      fileName: fileNameOf(uri),
      bookmark: { uri: uri.toString(), offset: place.offset, isPinned },
    };
    try {
      const [answer, readOnly] = await Promise.all([this.server.boardAt(place), isReadOnly(place.document)]);
      if (answer && readOnly) answer.view.lock = READ_ONLY;
      return { ...state, answer };
    } catch (error) {
      return { ...state, failure: messageOf(error) };
    }
  }
}
