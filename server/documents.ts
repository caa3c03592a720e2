import type { Connection, InitializeParams } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { BrokenConfigs } from './broken-configs';
import { Checker } from './checker';
import { Configs } from './files/configs';
import type { Host } from './host';
import { OpenDocument } from './open-document';
import { asObject, readSettings, type Settings } from './settings';
import { contentModified } from './slices';

const CONFIG_POLL_MS = 1000;

/** The open documents and their settings. Every change to either starts a check. */
export class Documents {
  /** Called after a document has closed and lost its diagnostics. */
  onClosed: (uri: string) => void = () => undefined;
  private readonly open = new Map<string, OpenDocument>();
  private readonly configuring = new Map<OpenDocument, Promise<void>>();
  private readonly checker: Checker;
  private configs: Configs;
  private readonly brokenConfigs: BrokenConfigs;
  private canPullSettings = false;
  private canRefreshHints = false;
  /** The `fen` section from a client that pushes its settings. */
  private pushedSettings: unknown;

  constructor(
    private readonly connection: Connection,
    readonly host: Host,
  ) {
    this.checker = new Checker(connection);
    this.brokenConfigs = new BrokenConfigs(connection);
    this.configs = new Configs(host.files);
    connection.onDidOpenTextDocument(({ textDocument }) => {
      const document = new OpenDocument(textDocument, host.timers, (error) => this.log(error));
      this.open.set(document.uri, document);
      this.configure(document, this.noticeChangedConfig());
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const document = this.open.get(uri);
      document?.change(contentChanges, version);
      void this.noticeChangedConfig().then(() => {
        if (document && this.open.get(uri) === document && !this.configuring.has(document)) this.check(document);
      });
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
    host.timers.every(CONFIG_POLL_MS, () => void this.noticeChangedConfig());
  }

  initialize({ capabilities, initializationOptions }: InitializeParams): void {
    this.canPullSettings = capabilities.workspace?.configuration === true;
    this.canRefreshHints = capabilities.workspace?.inlayHint?.refreshSupport === true;
    this.pushedSettings = asObject(initializationOptions).fen;
  }

  isOpen(uri: string): boolean {
    return this.open.has(uri);
  }

  /** The document for a request. An edit that is already waiting ends the request. */
  async get(uri: string): Promise<OpenDocument | undefined> {
    const document = await this.configured(uri);
    if (document?.hasLargeBlock && !(await document.isStillCurrent())) throw contentModified();
    return document;
  }

  /** An open document, once its settings are known. */
  async configured(uri: string): Promise<OpenDocument | undefined> {
    const document = this.open.get(uri);
    while (document && this.configuring.has(document)) await this.configuring.get(document);
    return document;
  }

  async settingsFor(uri: string, configs = this.configs): Promise<Settings> {
    const request = this.canPullSettings
      ? this.connection.workspace.getConfiguration({ scopeUri: uri, section: 'fen' })
      : undefined;
    const section: unknown = (await request?.catch((error) => this.log(error))) ?? this.pushedSettings;
    const file = this.host.files.locate(URI.parse(uri));
    const config = file && (await this.brokenConfigs.usableFor(file, configs));
    return readSettings(section, config, file);
  }

  log(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  /** Not every editor watches files, and none watches above its workspace. */
  private async noticeChangedConfig(): Promise<void> {
    const { configs } = this;
    if ((await configs.isStale()) && configs === this.configs) this.reconfigure();
  }

  private reconfigure(): void {
    this.configs = new Configs(this.host.files);
    void this.brokenConfigs.review(this.configs);
    for (const document of this.open.values()) this.configure(document);
    if (this.canRefreshHints) void this.connection.languages.inlayHint.refresh();
  }

  private configure(document: OpenDocument, after = Promise.resolve()): void {
    const settings = after.then(() => this.settingsFor(document.uri));
    const done: Promise<void> = settings.then((settings) => {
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
