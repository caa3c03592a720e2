import assert from 'node:assert/strict';
import { Range } from 'vscode';
import { until } from '../../../../scripts/editor/until';
import { SLIP, START } from '../../positions';
import { diagnosticsIn, hoverText, open, squiggles } from '../helpers';
import { serverIds } from './servers';

describe('a killed server', () => {
  it('is replaced by one that knows the open documents', async () => {
    const source = (await open('before.py', `"${START}"`)).document;
    assert.match(await hoverText(source, 0, 4), /Black queen/);
    const editor = await open('before.fen', SLIP);
    await squiggles(editor.document, ['W']);

    const [killed] = serverIds();
    process.kill(killed, 'SIGKILL');
    await editor.edit((edit) => edit.replace(new Range(0, 44, 0, 45), 'B'));
    await until(() => assert.match(diagnosticsIn(editor.document.uri)[0].message, /"B"/));
    await until(async () => assert.match(await hoverText(source, 0, 4), /Black queen/));
    assert.deepEqual(
      serverIds().map((id) => id === killed),
      [false],
    );
  });
});
