import { TextDocumentSaveReason, type Connection, type InitializeParams } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { BYTE_ORDER_MARK, decodeWhole, markedEncoding, type Point } from '../core/text';
import { CURSOR_MOVED, type CursorParams } from '../protocol/server';
import { CONFIG_NAME } from '../workspace/config';
import { Configs } from '../workspace/configs';
import type { Files } from '../workspace/files';
import { withRuleOff } from '../workspace/overrides';
import { isWithin, normalised, pathWithin } from '../workspace/uris';
import { BrokenConfigs } from './broken-configs';
import { Checker } from './checker';
import { filesOf } from './editor-files';
import type { Host, Timers } from './host';
import { OpenDocument } from './open-document';
import { publisherOn, type Publish } from './publisher';
import { asObject, readSettings, type Settings } from './settings';
import { Slices, contentModified, tellInSlices } from './slices';

const CONFIG_POLL_MS = 1000;

export function logFailure(connection: Connection, error: unknown): void {
  connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
}

/** The open documents and their settings. Every change to either starts a check. */
export class Documents {
  /** Called after a document has closed and lost its diagnostics. */
  onClosed: (uri: string) => void = () => undefined;
  /** The keys are normalised URIs, since a file that we find on disk may be open under another spelling. */
  private readonly open = new Map<string, OpenDocument>();
  private readonly configuring = new Map<OpenDocument, Promise<void>>();
  private readonly checker: Checker;
  private configs: Configs;
  private readonly brokenConfigs: BrokenConfigs;
  readonly files: Files;
  readonly timers: Timers;
  readonly publish: Publish;
  private readonly canPullSettings: boolean;
  private readonly canRefreshHints: boolean;
  /** The `fen` section of the initialization options, and of the last settings that the client has pushed. */
  private readonly initialSettings: unknown;
  private pushedSettings: unknown;
  private readonly folders: URI[];

  constructor(
    private readonly connection: Connection,
    { disk, timers, ruleReference }: Host,
    { capabilities, initializationOptions, workspaceFolders }: InitializeParams,
  ) {
    const { fen, readsFiles } = asObject(initializationOptions);
    const takesLinks = capabilities.textDocument?.publishDiagnostics?.codeDescriptionSupport;
    this.folders = (workspaceFolders ?? []).map(({ uri }) => URI.parse(uri));
    this.files = disk && !readsFiles ? disk : filesOf(connection, disk, this.folders);
    this.timers = timers;
    this.publish = publisherOn(connection, takesLinks ? ruleReference : undefined);
    this.canPullSettings = capabilities.workspace?.configuration === true;
    this.canRefreshHints = capabilities.workspace?.inlayHint?.refreshSupport === true;
    this.initialSettings = fen;
    this.checker = new Checker(connection, this.publish);
    this.brokenConfigs = new BrokenConfigs(this.publish);
    this.configs = new Configs(this.files);
    connection.onDidOpenTextDocument(({ textDocument }) => {
      const document = new OpenDocument(textDocument, timers, (error) => this.log(error));
      this.open.set(normalised(document.uri), document);
      this.configure(document, this.noticeChangedConfig());
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const document = this.open.get(normalised(uri));
      document?.change(contentChanges, version);
      void this.noticeChangedConfig().then(() => {
        if (document && this.open.get(normalised(uri)) === document && !this.configuring.has(document))
          this.check(document);
      });
    });
    connection.onNotification(CURSOR_MOVED, (cursor: CursorParams) => this.moveCursor(cursor));
    connection.onWillSaveTextDocument(({ textDocument, reason }) => {
      if (reason === TextDocumentSaveReason.Manual) this.endTyping(textDocument.uri);
    });
    connection.onDidSaveTextDocument(({ textDocument }) => {
      // Only `willSave` tells a save by hand from an automatic one. Without it, every save counts.
      if (!capabilities.textDocument?.synchronization?.willSave) this.endTyping(textDocument.uri);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      this.open.delete(normalised(uri));
      this.checker.stop(uri);
      this.publish({ uri, diagnostics: [] });
      this.onClosed(uri);
    });
    connection.onDidChangeConfiguration(({ settings }) => {
      this.pushedSettings = asObject(settings).fen ?? this.pushedSettings;
      this.reconfigure();
    });
    connection.onDidChangeWatchedFiles(() => this.reconfigure());
    timers.every(CONFIG_POLL_MS, () => void this.noticeChangedConfig());
  }

  isOpen(uri: string): boolean {
    return this.open.has(normalised(uri));
  }

  /** Shows the problems that have been waiting for further keys. */
  endTyping(uri: string): void {
    const document = this.open.get(normalised(uri));
    if (document) this.moveCursor({ uri, version: document.version });
  }

  /** The document for a request, ready to answer at `position`. Throws ContentModified if an edit overtakes it. */
  async get(uri: string, position?: Point): Promise<OpenDocument | undefined> {
    const document = await this.configured(uri);
    if (!document) return undefined;
    const { version } = document;
    const isOutdated = (): boolean => document.version !== version;
    if (document.hasLargeBlock && !(await document.isStillCurrent())) throw contentModified();
    if (position && !(await tellInSlices(document, position.line, new Slices(this.timers), isOutdated)))
      throw contentModified();
    return document;
  }

  /** An open document, once its settings are known. */
  async configured(uri: string): Promise<OpenDocument | undefined> {
    const document = this.open.get(normalised(uri));
    while (document && this.configuring.has(document)) await this.configuring.get(document);
    return document;
  }

  async settingsFor(uri: string, configs = this.configs): Promise<Settings> {
    const request = this.canPullSettings
      ? this.connection.workspace.getConfiguration({ scopeUri: uri, section: 'fen' })
      : undefined;
    const pulled = asObject(await request?.catch((error) => this.log(error)));
    const latest = Object.keys(pulled).length > 0 ? pulled : asObject(this.pushedSettings);
    const section = { ...asObject(this.initialSettings), ...latest };
    const file = this.files.locate(URI.parse(uri));
    const config = file && (await this.brokenConfigs.usableFor(file, configs));
    return readSettings(section, config, file);
  }

  /** Switches rules off for one file. It writes to the nearest `.fenrc.json`, or makes one in the workspace folder. */
  async ignoreInConfig(file: URI, codes: readonly string[]): Promise<void> {
    const config = await new Configs(this.files).nearest(file);
    const root = this.folders.find((folder) => folder.scheme === file.scheme && isWithin(folder, file));
    const folder = config?.folder ?? root ?? Utils.dirname(file);
    const uri = Utils.joinPath(folder, CONFIG_NAME);
    const bytes = await this.files.read(uri);
    const before = bytes ? decodeWhole(bytes) : '{}\n';
    const text = codes.reduce((edited, code) => withRuleOff(edited, pathWithin(folder, file), code), before);
    await this.files.write(uri, bytes && markedEncoding(bytes) ? BYTE_ORDER_MARK + text : text);
    this.reconfigure();
  }

  log(error: unknown): void {
    logFailure(this.connection, error);
  }

  private moveCursor(cursor: CursorParams): void {
    const document = this.open.get(normalised(cursor.uri));
    if (document?.moveCursor(cursor) && !this.configuring.has(document)) this.check(document);
  }

  /** Polls `.fenrc.json`, since not every editor watches files, and none watches above its workspace. */
  private async noticeChangedConfig(): Promise<void> {
    const { configs } = this;
    if ((await configs.isStale()) && configs === this.configs) this.reconfigure();
  }

  private reconfigure(): void {
    this.configs = new Configs(this.files);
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
      if (this.open.get(normalised(document.uri)) === document) this.check(document);
    });
    this.configuring.set(document, done);
  }

  private check(document: OpenDocument): void {
    this.checker.check(document).catch((error) => this.log(error));
  }
}
