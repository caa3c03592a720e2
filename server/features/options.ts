import type { Connection } from 'vscode-languageserver';
import { ALL_OFF } from '../../core/rules';
import type { Documents } from '../documents';
import { onRequest } from '../requests';

/** The preview and exports run in the client, but must use the same options as the diagnostics. */
export function serveOptions(connection: Connection, documents: Documents): void {
  onRequest(connection, 'fen/options', async ({ uri }) => {
    const { rules, variant, notation, isIgnored } = await documents.settingsFor(uri);
    return { rules: isIgnored ? [ALL_OFF] : rules, variant, notation };
  });
}
