import { Utils, type URI } from 'vscode-uri';

/** Undefined at the root, which on Windows is a drive. */
export const parentOf = (uri: URI): URI | undefined =>
  /^\/?(?:[a-z]:\/?)?$/i.test(uri.path) ? undefined : Utils.dirname(uri);

/** The path from a folder to something within it, as ignore patterns take it. */
export const pathWithin = (folder: URI, inner: URI): string => inner.path.slice(folder.path.length).replace(/^\//, '');
