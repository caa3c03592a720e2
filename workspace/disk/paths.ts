import { relative, resolve, sep } from 'node:path';
import { URI } from 'vscode-uri';

export const withForwardSlashes = (path: string): string => path.split(sep).join('/');

/** The path relative to the working folder, with forward slashes. */
export const relativePath = (path: string): string => withForwardSlashes(relative('.', path));

export const uriOf = (path: string): URI => URI.file(resolve(path));
