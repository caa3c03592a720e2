import { createRequire } from 'node:module';
import type { ExtensionContext } from 'vscode';
import { activateWith, type Api } from './activation';

/** The entry under Node. It is a small bundle, which reads the large one only when that is first needed. */

export { deactivate } from './activation';

export function activate(context: ExtensionContext): Api {
  const bundle = (): typeof import('./bundle') => createRequire(__filename)('./bundle.js');
  return activateWith(context, () => bundle().createNodeClient(context));
}
