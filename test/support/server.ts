import { spawn, type ChildProcess } from 'node:child_process';
import {
  StreamMessageReader,
  StreamMessageWriter,
  createProtocolConnection,
  type ClientCapabilities,
  type Diagnostic,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
  type Range,
} from 'vscode-languageserver/node';
import { containerFor } from '../../core/document';

export interface ServerOptions {
  capabilities?: ClientCapabilities;
  initializationOptions?: unknown;
  /** Answers workspace/configuration. */
  settings?: (uri: string) => unknown;
  /** Node's arguments. */
  command?: string[];
}

/** The built server, over stdio. */
export class TestServer {
  readonly process: ChildProcess;
  readonly connection: ProtocolConnection;
  /** Every notification and request from the server. */
  readonly received: { method: string; params: unknown }[] = [];
  private waiting: ((params: PublishDiagnosticsParams) => boolean)[] = [];

  /** It is not yet initialized. */
  constructor({ command = ['dist/server.js', '--stdio'], settings }: ServerOptions) {
    const child = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit'] });
    const reader = new StreamMessageReader(child.stdout);
    // After a server is stopped within a message, this timer would keep mocha alive for ever.
    reader.partialMessageTimeout = 0;
    const connection = createProtocolConnection(reader, new StreamMessageWriter(child.stdin));
    this.process = child;
    this.connection = connection;
    connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      this.waiting = this.waiting.filter((accepts) => !accepts(params));
    });
    connection.onRequest('workspace/configuration', ({ items }: { items: { scopeUri: string }[] }) =>
      items.map(({ scopeUri }) => settings?.(scopeUri)),
    );
    for (const method of ['window/showMessage', 'window/logMessage']) {
      connection.onNotification(method, (params: unknown) => void this.received.push({ method, params }));
    }
    connection.listen();
  }

  static async start(options: ServerOptions = {}): Promise<TestServer> {
    const server = new TestServer(options);
    const capabilities = options.capabilities ?? {
      textDocument: {
        hover: { contentFormat: ['markdown'] },
        codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
        documentSymbol: { hierarchicalDocumentSymbolSupport: true },
      },
      workspace: { configuration: options.settings !== undefined },
    };
    const { initializationOptions } = options;
    await server.connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri: null,
      capabilities,
      initializationOptions,
    });
    await server.connection.sendNotification('initialized', {});
    return server;
  }

  stop(): void {
    this.connection.dispose();
    this.process.kill();
  }

  /** The next diagnostics for a URI that `accepts` takes. */
  nextDiagnostics(
    uri: string,
    accepts: (params: PublishDiagnosticsParams) => boolean = () => true,
  ): Promise<Diagnostic[]> {
    return new Promise((resolve) => {
      this.waiting.push((params) => {
        const isAwaited = params.uri === uri && accepts(params);
        if (isAwaited) resolve(params.diagnostics);
        return isAwaited;
      });
    });
  }

  open(
    uri: string,
    text: string,
    languageId = containerFor(undefined, uri).languages.at(0) ?? 'plaintext',
  ): TestDocument {
    const document = new TestDocument(this, uri);
    void this.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId, version: 1, text },
    });
    return document;
  }
}

export class TestDocument {
  version = 1;
  /** The first push. */
  readonly diagnostics: Promise<Diagnostic[]>;

  constructor(
    private readonly server: TestServer,
    readonly uri: string,
  ) {
    this.diagnostics = server.nextDiagnostics(uri, ({ version }) => version === 1);
  }

  ask<T>(method: string, params: object = {}): Promise<T> {
    return this.server.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uri }, ...params });
  }

  change(range: Range, text: string): Promise<Diagnostic[]> {
    const textDocument = { uri: this.uri, version: ++this.version };
    const pushed = this.server.nextDiagnostics(this.uri, ({ version }) => version === textDocument.version);
    void this.server.connection.sendNotification('textDocument/didChange', {
      textDocument,
      contentChanges: [{ range, text }],
    });
    return pushed;
  }

  close(): Promise<Diagnostic[]> {
    const pushed = this.server.nextDiagnostics(this.uri, ({ version }) => version === undefined);
    void this.server.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri } });
    return pushed;
  }
}

export const rangeOn = (line: number, start: number, end = start): Range => ({
  start: { line, character: start },
  end: { line, character: end },
});
