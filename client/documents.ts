import { Uri, workspace, type TextDocument } from 'vscode';
import { hasChessFence, hasMovesInARow, isNamedIn, mayHoldFen } from '../core/document';
import { mayInclude } from './includes';

/** The languages for which the server gives every feature. */
export const OWN_LANGUAGES = ['fen', 'pgn', 'markdown'];

/** Markdown's dialects, which have other language ids or none. */
export const MARKDOWN_DIALECTS = '**/*.{mdx,qmd,rmd,Rmd}';

export const isMarkdown = ({ languageId, uri }: TextDocument): boolean =>
  languageId === 'markdown' || /\.(?:mdx|qmd|[rR]md)$/.test(uri.path);

export const isOwnLanguage = (document: TextDocument): boolean =>
  OWN_LANGUAGES.includes(document.languageId) || isMarkdown(document);

export const fileNameOf = ({ path }: Uri): string => path.slice(path.lastIndexOf('/') + 1);

/** Breaks up "[text](target)", which may be part of a file's name, so that a notification does not make it a link. */
export const withoutLinks = (text: string): string => text.replaceAll('](', '] (');

/** False for output channels and input boxes, which VS Code also treats as documents. */
export const isContent = ({ uri }: TextDocument): boolean =>
  !['output', 'vscode-scm', 'comment', 'debug'].includes(uri.scheme);

/** False for the old side of a diff and the like, whose problems would repeat those of the file itself. */
export const deservesDiagnostics = (uri: Uri): boolean =>
  ['untitled', 'vscode-notebook-cell'].includes(uri.scheme) ||
  workspace.fs.isWritableFileSystem(uri.scheme) === true ||
  workspace.getWorkspaceFolder(uri) !== undefined;

export async function mayBeChecked(document: TextDocument): Promise<boolean> {
  const { uri, languageId } = document;
  const listed = workspace.getConfiguration('fen', document).get('checkLanguages');
  const isListed = isOwnLanguage(document) || (Array.isArray(listed) && isNamedIn(listed, languageId, uri.path));
  if (!deservesDiagnostics(uri) || !mayHoldChess(document)) return false;
  const file =
    uri.scheme === 'vscode-notebook-cell'
      ? workspace.notebookDocuments.find((notebook) => notebook.getCells().some((cell) => cell.document === document))
          ?.uri
      : uri;
  return isListed || (file !== undefined && mayInclude(Uri.joinPath(file, '..')));
}

/** Whether a Markdown text seems to have a FEN, a chess fence or a run of moves. */
export const showsChess = (text: string): boolean => mayHoldFen(text) || hasChessFence(text) || hasMovesInARow(text);

const mayHoldCache = new WeakMap<TextDocument, { version: number; mayHold: boolean }>();

/** Whether a document seems to have a position or moves. The test is rough, but quick, and needs no server. */
export function mayHoldChess(document: TextDocument): boolean {
  const { languageId, version } = document;
  if (languageId === 'fen' || languageId === 'pgn') return true;
  const known = mayHoldCache.get(document);
  if (known?.version === version) return known.mayHold;
  const text = document.getText();
  const mayHold = isMarkdown(document) ? showsChess(text) : mayHoldFen(text);
  mayHoldCache.set(document, { version, mayHold });
  return mayHold;
}
