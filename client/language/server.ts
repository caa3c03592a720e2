import {
  EventEmitter,
  Uri,
  type CancellationToken,
  type Disposable,
  type ExtensionContext,
  type Hover,
  type Position,
  type TextDocument,
  type TextDocumentChangeEvent,
} from 'vscode';
import { State, type BaseLanguageClient } from 'vscode-languageclient';
import type { AnswerTo, BoardAnswer, BoardParams, Method, NoBoard, ParamsOf } from '../../protocol/server';
import type { Platform } from '../contract';
import { isOwnLanguage, mayHoldChess } from '../documents';
import type { Place } from '../panel/subject';
import { toPoint } from '../ranges';
import { CursorReports } from './cursor';
import { answerForFiles } from './files';
import { layOutHover } from './hover-layout';
import { clientOptions } from './options';
import { SourceFiles } from './source-files';

/** The language server, started by the first thing that needs it. The language client restarts it if it dies. */
export class Server implements Disposable {
  private readonly client: BaseLanguageClient;
  private readonly sourceFiles: SourceFiles;
  private readonly cursor: CursorReports;
  private readonly started = new EventEmitter<void>();
  private hasBeenStarted = false;
  readonly onDidStart = this.started.event;

  constructor(
    context: ExtensionContext,
    readonly platform: Platform,
  ) {
    const options = clientOptions(
      (document, position, token) => this.hover(document, position, token),
      (document) => this.cursor.afterOpening(document),
    );
    this.client = platform.createLanguageClient(Uri.joinPath(context.extensionUri, 'dist'), options);
    answerForFiles(this.client);
    this.sourceFiles = new SourceFiles(this.client);
    this.cursor = new CursorReports(this.client);
    this.client.onDidChangeState(({ newState }) => {
      if (newState !== State.Running) return;
      this.sourceFiles.reopenAll();
      this.started.fire();
    });
  }

  check(document: TextDocument, lastEdit?: TextDocumentChangeEvent): void {
    this.cursor.lastEdit ??= lastEdit;
    if (!isOwnLanguage(document)) this.sourceFiles.add(document);
    // The language client reports a failed start itself. Only something that the user asks for tries again.
    if (!this.hasBeenStarted) this.start().catch(() => undefined);
  }

  async request<M extends Method>(method: M, params: ParamsOf<M>, token?: CancellationToken): Promise<AnswerTo<M>> {
    await this.start();
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  async hover(document: TextDocument, position: Position, token: CancellationToken): Promise<Hover | undefined> {
    const answer = await this.request('fen/hover', await this.paramsAt(document, position), token);
    return answer ? layOutHover(answer, document.uri, position) : undefined;
  }

  async boardAt({ document, offset }: Place): Promise<BoardAnswer | NoBoard | undefined> {
    if (!mayHoldChess(document)) return undefined;
    return (await this.request('fen/board', await this.paramsAt(document, document.positionAt(offset)))) ?? undefined;
  }

  /** Builds a request's parameters, after making sure that the server is running and has been sent the document. */
  async paramsAt(document: TextDocument, position: Position): Promise<BoardParams> {
    await this.start();
    if (!isOwnLanguage(document)) this.sourceFiles.add(document);
    return { uri: document.uri.toString(), position: toPoint(position) };
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  dispose(): void {
    this.sourceFiles.dispose();
    this.cursor.dispose();
    this.started.dispose();
  }

  private start(): Promise<void> {
    this.hasBeenStarted = true;
    return this.client.start();
  }
}
