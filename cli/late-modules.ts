import { createRequire } from 'node:module';
import type RealMarkdownIt from 'markdown-it';

/** Modules that most runs never use. Each is loaded on first use, so that it does not slow every start. */

const load = createRequire(__filename);

export const workerThreads = (): typeof import('node:worker_threads') => load('node:worker_threads');
export const v8 = (): typeof import('node:v8') => load('node:v8');
export const jschardet = (): typeof import('jschardet') => load('./late-jschardet.js');
export const tinyglobby = (): typeof import('tinyglobby') => load('./late-tinyglobby.js');

/** The build puts this in the place of markdown-it. It is called with `new`, so it cannot be an arrow function. */
export default function MarkdownIt(...options: ConstructorParameters<typeof RealMarkdownIt>): unknown {
  const library: typeof import('markdown-it') = load('./late-markdown-it.js');
  return new library.default(...options);
}
