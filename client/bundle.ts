import type { ExtensionContext } from 'vscode';
import type { Api } from './activation';
import type { Client } from './contract';

/**
 * The large bundle. It holds the client and the server, so that the package has their shared core only once. It is also
 * the entry point in a browser, where an extension must be one file. `require` loads only the part that is asked for.
 */

const activation = (): typeof import('./activation') => require('./activation');
const main = (): typeof import('./main') => require('./main');
const browser = (): typeof import('./hosts/browser') => require('./hosts/browser');
const node = (): typeof import('./hosts/node') => require('./hosts/node');

export const activate = (context: ExtensionContext): Api =>
  activation().activateWith(context, () => main().createClient(context, browser().BROWSER));

export const deactivate = (): Promise<void> => activation().deactivate();

export const createNodeClient = (context: ExtensionContext): Client => main().createClient(context, node().NODE);

export const runServer = (): void => require('../server/main');
