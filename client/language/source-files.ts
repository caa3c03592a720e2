import { Disposable, languages, workspace, type CodeActionProvider, type TextDocument } from 'vscode';
import {
  CodeActionRequest,
  CodeActionResolveRequest,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  State,
  type BaseLanguageClient,
} from 'vscode-languageclient';

/** Keeps the server up to date on the few documents in other languages that it is asked about. */
export class SourceFiles implements Disposable {
  private readonly synced = new Set<TextDocument>();
  private readonly listeners: Disposable;

  constructor(private readonly client: BaseLanguageClient) {
    const toProtocol = client.code2ProtocolConverter;
    this.listeners = Disposable.from(
      workspace.onDidChangeTextDocument((event) => {
        const { document, contentChanges } = event;
        if (!this.synced.has(document) || contentChanges.length === 0) return;
        const params = toProtocol.asChangeTextDocumentParams(event, document.uri, document.version);
        this.send(() => client.sendNotification(DidChangeTextDocumentNotification.type, params));
      }),
      workspace.onDidCloseTextDocument((document) => {
        if (!this.synced.delete(document)) return;
        const params = toProtocol.asCloseTextDocumentParams(document);
        this.send(() => client.sendNotification(DidCloseTextDocumentNotification.type, params));
      }),
      languages.registerCodeActionsProvider('*', this.quickFixes()),
    );
  }

  add(document: TextDocument): void {
    if (this.synced.has(document) || document.isClosed) return;
    this.synced.add(document);
    this.open(document);
  }

  /** A server that has just started knows no documents. */
  reopenAll(): void {
    for (const document of this.synced) this.open(document);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private open(document: TextDocument): void {
    const params = this.client.code2ProtocolConverter.asOpenTextDocumentParams(document);
    this.send(() => this.client.sendNotification(DidOpenTextDocumentNotification.type, params));
  }

  /** Sends nothing while the server is stopped: `reopenAll` sends the whole text when it starts. */
  private send(notify: () => Promise<void>): void {
    if (this.client.state !== State.Running) return;
    notify().catch((error) => this.client.error('A document could not be sent to the server.', error, false));
  }

  private quickFixes(): CodeActionProvider {
    const { code2ProtocolConverter: toProtocol, protocol2CodeConverter: toCode } = this.client;
    return {
      provideCodeActions: async (document, range, context, token) => {
        const hasProblem = context.diagnostics.some(({ source }) => source === 'fen');
        if (!hasProblem || !this.synced.has(document)) return undefined;
        const params = {
          textDocument: toProtocol.asTextDocumentIdentifier(document),
          range: toProtocol.asRange(range),
          context: await toProtocol.asCodeActionContext(context, token),
        };
        const actions = await this.client.sendRequest(CodeActionRequest.type, params, token);
        return toCode.asCodeActionResult(actions ?? [], token);
      },
      resolveCodeAction: async (action, token) => {
        const params = await toProtocol.asCodeAction(action, token);
        const resolved = await this.client.sendRequest(CodeActionResolveRequest.type, params, token);
        return toCode.asCodeAction(resolved, token);
      },
    };
  }
}
