import type { CancellationToken, CodeAction, TextEdit, WorkspaceEdit } from 'vscode-languageserver';

/** A code action before it is sent. An edit that may be large or slow is a function, which runs once it is chosen. */
export interface Offer extends Pick<CodeAction, 'title' | 'diagnostics' | 'isPreferred'> {
  edit?: WorkspaceEdit | ((token: CancellationToken) => WorkspaceEdit | Promise<WorkspaceEdit>);
  /** An action that changes the settings and no document has `perform` in place of `edit`. */
  perform?: () => Promise<void>;
}

export const changing = ({ uri }: { uri: string }, edits: TextEdit[]): WorkspaceEdit => ({ changes: { [uri]: edits } });
