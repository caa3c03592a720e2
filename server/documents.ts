import type { Connection, InitializeParams } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { BrokenConfigs } from './broken-configs';
import { Checker } from './checker';
import { Configs, isIgnoredBy } from './files/config';
import { OpenDocument } from './open-document';
import { asObject, readSettings, type Settings } from './settings';

const CONFIG_POLL_MS = 1000;

/** The open documents and their settings. Every change to either starts a check. */
export class Documents {
  /** Called after a document has closed and lost its diagnostics. */
  onClosed: (uri: string) => void = () => undefined;
  private readonly open = new Map<string, OpenDocument>();
  private readonly configuring = new Map<OpenDocument, Promise<void>>();
  private readonly checker: Checker;
  private configs = new Configs();
  private readonly brokenConfigs: BrokenConfigs;
  private canPullSettings = false;
  private canRefreshHints = false;
  /** The `fen` section from a client that pushes its settings. */
  private pushedSettings: unknown;

  constructor(private readonly connection: Connection) {
    this.checker = new Checker(connection);
    this.brokenConfigs = new BrokenConfigs(connection);
    connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
      const document = new OpenDocument(uri, languageId, version, text, (error) => this.log(error));
      this.open.set(uri, document);
      if (!this.noticeChangedConfig()) this.configure(document);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const document = this.open.get(uri);
      document?.change(contentChanges, version);
      this.noticeChangedConfig();
      if (document && !this.configuring.has(document)) this.check(document);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      this.open.delete(uri);
      this.checker.stop(uri);
      void connection.sendDiagnostics({ uri, diagnostics: [] });
      this.onClosed(uri);
    });
    connection.onDidChangeConfiguration(({ settings }) => {
      this.pushedSettings = asObject(settings).fen ?? this.pushedSettings;
      this.reconfigure();
    });
    connection.onDidChangeWatchedFiles(() => this.reconfigure());
    setInterval(() => this.noticeChangedConfig(), CONFIG_POLL_MS).unref();
  }

  initialize({ capabilities, initializationOptions }: InitializeParams): void {
    this.canPullSettings = capabilities.workspace?.configuration === true;
    this.canRefreshHints = capabilities.workspace?.inlayHint?.refreshSupport === true;
    this.pushedSettings = asObject(initializationOptions).fen;
  }

  isOpen(uri: string): boolean {
    return this.open.has(uri);
  }

  /** An open document, once its settings are known. */
  async get(uri: string): Promise<OpenDocument | undefined> {
    const document = this.open.get(uri);
    if (document) await this.configuring.get(document);
    return document;
  }

  async settingsFor(uri: string, configs = this.configs): Promise<Settings> {
    const request = this.canPullSettings
      ? this.connection.workspace.getConfiguration({ scopeUri: uri, section: 'fen' })
      : undefined;
    const section: unknown = (await request?.catch((error) => this.log(error))) ?? this.pushedSettings;
    const { scheme, fsPath } = URI.parse(uri);
    const isOnDisk = scheme === 'file' || scheme === 'vscode-notebook-cell';
    const config = isOnDisk ? this.brokenConfigs.usableFor(fsPath, configs) : undefined;
    return readSettings(section, config, isIgnoredBy(config, fsPath));
  }

  log(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  /** Not every editor watches files, and none watches above its workspace. */
  private noticeChangedConfig(): boolean {
    const isStale = this.configs.isStale();
    if (isStale) this.reconfigure();
    return isStale;
  }

  private reconfigure(): void {
    this.configs = new Configs();
    this.brokenConfigs.review(this.configs);
    for (const document of this.open.values()) this.configure(document);
    if (this.canRefreshHints) void this.connection.languages.inlayHint.refresh();
  }

  private configure(document: OpenDocument): void {
    const done: Promise<void> = this.settingsFor(document.uri).then((settings) => {
      if (this.configuring.get(document) !== done) return;
      this.configuring.delete(document);
      document.configure(settings);
      if (this.open.get(document.uri) === document) this.check(document);
    });
    this.configuring.set(document, done);
  }

  private check(document: OpenDocument): void {
    this.checker.check(document).catch((error) => this.log(error));
  }
}
