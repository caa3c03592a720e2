import assert from 'node:assert/strict';
import { commands, workspace, type CodeAction } from 'vscode';
import { until } from '../../../scripts/editor/until';
import { START } from '../positions';
import { diagnosticsIn, hoverText, open, squiggles, write } from './helpers';

const BAD = START.replace(' w ', ' x ');

describe('collections', () => {
  it('squiggles a table once .fenrc.json includes it, and lists included files in Check Workspace', async () => {
    const closed = await write('included/src/a.rs', `let fen = "${BAD}";`);
    const { document } = await open('included/a.csv', `Id,FEN\n1,${BAD}\n`);
    assert.match(await hoverText(document, 1, 3), /rank 8/i);
    await squiggles(document, []);
    const config = await write('included/.fenrc.json', '{ "include": ["*.csv", "src/"] }');
    await squiggles(document, ['x']);
    await commands.executeCommand('fen.checkWorkspace');
    await until(() => assert.equal(diagnosticsIn(closed).length, 1));
    await workspace.fs.delete(config);
    await squiggles(document, []);
    await until(() => assert.equal(diagnosticsIn(closed).length, 0));
  });

  it('takes Quarto for Markdown', async () => {
    const { document } = await open('a.qmd', `\`\`\`fen\n${BAD}\n\`\`\`\n`);
    await squiggles(document, ['x']);
  });

  it('fixes all problems of one kind', async () => {
    const odds = START.replace('RN', '1N');
    const { document } = await open('odds.fen', `${odds}\n`.repeat(300));
    await until(() => assert.equal(diagnosticsIn(document.uri).length, 300));
    const [{ range }] = diagnosticsIn(document.uri);
    const actions = await commands.executeCommand<CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      range,
      'quickfix',
      10,
    );
    await workspace.applyEdit(actions.find(({ title }) => title.startsWith('Fix all of this kind'))!.edit!);
    assert.equal(document.getText(), `${odds.replace('KQ', 'K')}\n`.repeat(300));
    await document.save();
  });
});
