import type { CancellationToken, Hover, Position, TextDocument, WebviewPanel } from 'vscode';
import type { PreviewDiagrams } from './preview/diagrams';

export const PANEL_TYPE = 'fen.board';

/** Each is declared in package.json with the prefix `fen.`. */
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
  'newGameFromPosition',
  'checkWorkspace',
  'export',
] as const;

/** What the small start-up bundle asks of the large one. */
export interface Client {
  commands: Record<(typeof COMMANDS)[number], () => unknown>;
  /** Has the server watch a document from now on. */
  check(document: TextDocument): void;
  hoverInSource(document: TextDocument, position: Position, token: CancellationToken): Promise<Hover | undefined>;
  preview: PreviewDiagrams;
  restorePanel(panel: WebviewPanel, saved: unknown): Promise<void>;
  stop(): Promise<void>;
}
