import assert from 'node:assert/strict';
import { Position, extensions } from 'vscode';
import { until } from '../../../../scripts/editor/until';
import { SLIP } from '../../positions';
import { open, rendered, squiggles } from '../helpers';

describe('start-up in the browser', () => {
  it('starts no worker until Markdown holds a FEN', async () => {
    let workers = 0;
    self.Worker = new Proxy(self.Worker, {
      construct(target, parameters) {
        workers += Number(parameters[1]?.name === 'FEN language server');
        return Reflect.construct(target, parameters);
      },
    });
    const editor = await open('plain.md', '# Notes\n\nSee src/a/b/c.ts on 1/2/2020.\n');
    await until(() => assert(extensions.getExtension('fen-language-support.fen-language-support')!.isActive));
    assert.match(await rendered(editor.document.getText()), /Notes/);
    assert.equal(workers, 0);
    await editor.edit((edit) => edit.insert(new Position(1, 0), `\n\`${SLIP}\`\n`));
    await squiggles(editor.document, ['W']);
    assert.equal(workers, 1);
  });
});
