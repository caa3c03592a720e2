import { relative, resolve, sep } from 'node:path';

export const withForwardSlashes = (path: string): string => path.split(sep).join('/');

/** A path as ignore patterns and diffs take it: relative to a folder, with forward slashes. */
export const patternPath = (folder: string, path: string): string =>
  withForwardSlashes(relative(folder, resolve(path)));
