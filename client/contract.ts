import type {
  CancellationToken,
  Hover,
  Position,
  TextDocument,
  TextDocumentChangeEvent,
  Uri,
  WebviewPanel,
} from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import type { Folder } from '../core/publish';
import type { Span } from '../core/text';
import type { PreviewDiagrams } from './preview/diagrams';

export const PANEL_TYPE = 'fen.board';
export const RULE_SCHEME = 'fen-rule';

/** Each of these commands is declared in package.json with the prefix `fen.`. */
export const COMMANDS = [
  'showBoard',
  'focusBoard',
  'undo',
  'redo',
  'save',
  'insertPosition',
  'copyFen',
  'copyDiagram',
  'saveSvg',
  'savePng',
  'openInLichess',
  'insertFenComment',
  'insertDiagram',
  'newGameFromPosition',
  'checkWorkspace',
  'export',
  'explainRule',
  'openSample',
  'goTo',
] as const;

/** What the small start-up bundle asks of the large one. */
export interface Client {
  commands: Record<(typeof COMMANDS)[number], (argument?: unknown) => unknown>;
  /** Makes the server check a document from now on. `lastEdit` is an edit that the large bundle may have missed. */
  check(document: TextDocument, lastEdit?: TextDocumentChangeEvent): void;
  hoverInSource(document: TextDocument, position: Position, token: CancellationToken): Promise<Hover | undefined>;
  pageOfRule(uri: Uri): string;
  pastedDiagram(text: string, selection: Span, pasted: string): string | undefined;
  preview: PreviewDiagrams;
  restorePanel(panel: WebviewPanel, saved: unknown): Promise<void>;
  stop(): Promise<void>;
}

/** All that differs between Node and a browser. */
export interface Platform {
  /** `dist` is the folder of the bundles. */
  createLanguageClient(dist: Uri, options: LanguageClientOptions): BaseLanguageClient;
  /** Whether the file's permissions forbid writing, which VS Code's file system does not tell. */
  isProtectedOnDisk?(path: string): Promise<boolean>;
  /** Opens a folder through Node, since VS Code's file system cannot replace a file in one step or resolve a link. */
  folderOnDisk?(path: string): Folder;
}
