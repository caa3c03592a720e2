import { URI, Utils } from 'vscode-uri';

const ROOT_OR_DRIVE = /^\/?(?:[a-z]:\/?)?$/i;
const SHARE = /^\/?[^/]*\/?$/;

/** The folder above a URI, or undefined at the root, which on Windows is a drive or a share like `\\server\chess`. */
export function parentOf(uri: URI): URI | undefined {
  const isOnShare = uri.scheme === 'file' && uri.authority !== '';
  return (isOnShare ? SHARE : ROOT_OR_DRIVE).test(uri.path) ? undefined : Utils.dirname(uri);
}

/** Editors spell one URI in several ways: Neovim leaves "(" and "C:" as they are, where VS Code escapes them. */
export const normalised = (uri: string): string => URI.parse(uri).toString();

/** The path with a final slash and with its drive letter in lower case, since editors send that in either case. */
const comparablePath = ({ path }: URI): string =>
  path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase()).replace(/\/?$/, '/');

/** A folder counts as within itself. */
export const isWithin = (folder: URI, inner: URI): boolean => comparablePath(inner).startsWith(comparablePath(folder));

/** The path from a folder to something within it, as ignore patterns take it. */
export const pathWithin = (folder: URI, inner: URI): string => inner.path.slice(folder.path.length).replace(/^\//, '');
