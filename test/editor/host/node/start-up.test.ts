import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Position, commands, env, extensions } from 'vscode';
import { until } from '../../../../scripts/editor/until';
import { SLIP } from '../../positions';
import { hoverText, open, squiggles } from '../helpers';
import { serverIds } from './servers';

const extension = extensions.getExtension('fen-language-support.fen-language-support')!;
const isLoaded = (bundle: string) => join(extension.extensionPath, 'dist', bundle) in require.cache;

describe('start-up', () => {
  it('loads no client and starts no server until Markdown holds a FEN', async () => {
    const editor = await open(
      'plain.md',
      '# Notes\n\nSee src/a/b/c.ts on 1/2/2020.\n\n1. a4\n2. a5\n\n```js\nrun();\n```\n',
    );
    await until(() => assert(extension.isActive));
    assert.match(await commands.executeCommand<string>('markdown.api.render', editor.document), /run/);
    assert.equal(await hoverText(editor.document, 0, 3), '');
    await env.clipboard.writeText('https://example.org/a/b ');
    await commands.executeCommand('editor.action.clipboardPasteAction');
    await until(() => assert.match(editor.document.getText(), /example\.org/));
    assert.deepEqual([isLoaded('extension.js'), isLoaded('bundle.js')], [true, false]);
    assert.deepEqual(serverIds(), []);

    await editor.edit((edit) => edit.insert(new Position(1, 0), `\n\`${SLIP}\`\n`));
    await squiggles(editor.document, ['W']);
    assert.deepEqual([isLoaded('bundle.js'), serverIds().length], [true, 1]);
  });

  it('has every command that its manifest declares', async () => {
    const declared = extension.packageJSON.contributes.commands.map(({ command }: { command: string }) => command);
    const registered = (await commands.getCommands()).filter((name) => /^fen\.\w+$/.test(name));
    const ofServer = ['fen.applyEdit', 'fen.endTyping'];
    assert.deepEqual(registered.sort(), [...declared, ...ofServer].sort());
  });
});
