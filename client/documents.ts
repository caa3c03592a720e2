import { Range, workspace, type TextDocument, type Uri } from 'vscode';
import { hasChessFence, mayHoldFen } from '../core/document';

/** The languages for which the server gives every feature. */
export const OWN_LANGUAGES = ['fen', 'pgn', 'markdown'];

export const isOwnLanguage = ({ languageId }: TextDocument): boolean => OWN_LANGUAGES.includes(languageId);

export const fileNameOf = ({ path }: Uri): string => path.slice(path.lastIndexOf('/') + 1);

/** A notification would make a link of "[text](target)" in a file's name. */
export const withoutLinks = (text: string): string => text.replaceAll('](', '] (');

/** Output channels and input boxes are documents too. */
export const isContent = ({ uri }: TextDocument): boolean =>
  !['output', 'vscode-scm', 'comment', 'debug'].includes(uri.scheme);

/** False for the old side of a diff and the like, whose problems would repeat those of the file itself. */
export const deservesDiagnostics = (uri: Uri): boolean =>
  ['untitled', 'vscode-notebook-cell'].includes(uri.scheme) ||
  workspace.fs.isWritableFileSystem(uri.scheme) === true ||
  workspace.getWorkspaceFolder(uri) !== undefined;

export function isChecked(document: TextDocument): boolean {
  if (!deservesDiagnostics(document.uri)) return false;
  const listed = workspace.getConfiguration('fen', document).get('checkLanguages');
  return isOwnLanguage(document) || (Array.isArray(listed) && listed.includes(document.languageId));
}

/** With the lines round it, since a FEN may be wrapped. */
export const lineMayHoldFen = (document: TextDocument, line: number): boolean =>
  mayHoldFen(document.getText(new Range(Math.max(line - 1, 0), 0, line + 2, 0)));

const verdicts = new WeakMap<TextDocument, { version: number; mayHold: boolean }>();

/** A quick test that needs no server. */
export function mayHoldChess(document: TextDocument): boolean {
  const { languageId, version } = document;
  if (languageId === 'fen' || languageId === 'pgn') return true;
  const known = verdicts.get(document);
  if (known?.version === version) return known.mayHold;
  const text = document.getText();
  const mayHold = mayHoldFen(text) || (languageId === 'markdown' && hasChessFence(text));
  verdicts.set(document, { version, mayHold });
  return mayHold;
}
