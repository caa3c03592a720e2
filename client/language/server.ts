import {
  EventEmitter,
  type CancellationToken,
  type Disposable,
  type ExtensionContext,
  type Hover,
  type Position,
  type TextDocument,
  type Uri,
} from 'vscode';
import { State, type LanguageClient } from 'vscode-languageclient/node';
import {
  BOARD_REQUEST,
  CHECK_FILES_REQUEST,
  EDIT_REQUEST,
  HOVER_REQUEST,
  type BoardAnswer,
  type BoardParams,
  type CheckFilesAnswer,
  type EditAnswer,
  type EditParams,
  type HoverAnswer,
  type NoBoard,
} from '../../core/ide';
import { isOwnLanguage, mayHoldChess } from '../documents';
import type { Place } from '../panel/subject';
import { toPoint } from '../ranges';
import { styleFor } from '../settings';
import { layOutHover } from './hover-layout';
import { roomForHover } from './hover-room';
import { createLanguageClient } from './options';
import { SourceFiles } from './source-files';

/** The language server, started by the first thing that needs it. The language client restarts it if it dies. */
export class Server implements Disposable {
  private readonly client: LanguageClient;
  private readonly sourceFiles: SourceFiles;
  private readonly started = new EventEmitter<void>();
  private hasBeenStarted = false;
  readonly onDidStart = this.started.event;

  constructor(context: ExtensionContext) {
    this.client = createLanguageClient(context, (document, position, token) => this.hover(document, position, token));
    this.sourceFiles = new SourceFiles(this.client);
    this.client.onDidChangeState(({ newState }) => {
      if (newState !== State.Running) return;
      this.sourceFiles.reopenAll();
      this.started.fire();
    });
  }

  check(document: TextDocument): void {
    if (!isOwnLanguage(document)) this.sourceFiles.add(document);
    // The language client reports a failed start itself. Only something that the user asks for tries again.
    if (!this.hasBeenStarted) this.start().catch(() => undefined);
  }

  async hover(document: TextDocument, position: Position, token: CancellationToken): Promise<Hover | undefined> {
    await this.startFor(document);
    const params: BoardParams = { uri: document.uri.toString(), position: toPoint(position) };
    const answer = await this.client.sendRequest<HoverAnswer | null>(HOVER_REQUEST, params, token);
    return answer ? layOutHover(answer, roomForHover(document, position), styleFor(document.uri)) : undefined;
  }

  async boardAt({ document, offset }: Place): Promise<BoardAnswer | NoBoard | undefined> {
    if (!mayHoldChess(document)) return undefined;
    const position = toPoint(document.positionAt(offset));
    await this.startFor(document);
    const params: BoardParams = { uri: document.uri.toString(), position };
    return (await this.client.sendRequest<BoardAnswer | NoBoard | null>(BOARD_REQUEST, params)) ?? undefined;
  }

  async editsFor(params: EditParams): Promise<EditAnswer> {
    await this.start();
    return this.client.sendRequest(EDIT_REQUEST, params);
  }

  async checkFiles(uris: readonly Uri[], token: CancellationToken): Promise<CheckFilesAnswer> {
    await this.start();
    return this.client.sendRequest(CHECK_FILES_REQUEST, { uris: uris.map(String) }, token);
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  dispose(): void {
    this.sourceFiles.dispose();
    this.started.dispose();
  }

  private start(): Promise<void> {
    this.hasBeenStarted = true;
    return this.client.start();
  }

  private async startFor(document: TextDocument): Promise<void> {
    await this.start();
    if (!isOwnLanguage(document)) this.sourceFiles.add(document);
  }
}
