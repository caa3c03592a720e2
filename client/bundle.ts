import type { ExtensionContext } from 'vscode';
import { activateWith, type Api } from './activation';
import type { Client } from './contract';

/**
 * The large bundle. It is also the entry point in a browser, where an extension must be one file. `require` delays
 * loading the client until it is needed, and never loads the other platform's host.
 */

const main = (): typeof import('./main') => require('./main');
const browser = (): typeof import('./hosts/browser') => require('./hosts/browser');
const node = (): typeof import('./hosts/node') => require('./hosts/node');

export { deactivate } from './activation';

export const activate = (context: ExtensionContext): Api =>
  activateWith(context, () => main().createClient(context, browser().BROWSER));

export const createNodeClient = (context: ExtensionContext): Client => main().createClient(context, node().NODE);
