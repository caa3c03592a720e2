import assert from 'node:assert/strict';
import { commands, workspace, type Location } from 'vscode';
import { until } from '../../../scripts/editor/until';
import { open, write } from './helpers';

describe('Find All References', () => {
  it('lists a position in the document and in closed files', async () => {
    const closed = await write('closed-opening.pgn', '1. h3 a6 2. a3 *');
    const { document, selection } = await open('open-opening.pgn', '1. a3 a6 2. h3 *', 'h3');
    await until(async () => {
      const places = await commands.executeCommand<Location[]>(
        'vscode.executeReferenceProvider',
        document.uri,
        selection.active,
      );
      assert.deepEqual(places.map(({ uri }) => uri.toString()).sort(), [closed, document.uri].map(String));
    });
    await workspace.fs.delete(closed);
  });
});
