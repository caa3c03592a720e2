import assert from 'node:assert/strict';
import { Uri, commands, env, window, workspace } from 'vscode';
import { until } from '../../../scripts/editor/until';
import { AFTER_E4, KINGS, SLIP, START } from '../positions';
import { open, diagnosticsIn, write } from './helpers';

const GAME = '[Event "?"]\n\n1. e4! e5 *\n';

describe("VS Code's own defaults", () => {
  it("still lock a terminal's editor group", () =>
    until(() =>
      assert.equal(workspace.getConfiguration('workbench.editor.autoLockGroups').get('terminalEditor'), true),
    ));
});

describe('commands', () => {
  it('copies a FEN from a link with plain spaces', async () => {
    await open('link.md', `[Board](https://lichess.org/editor/${KINGS.replaceAll(' ', '_')})`, '4k3');
    await commands.executeCommand('fen.copyFen');
    assert.equal(await env.clipboard.readText(), KINGS);
  });

  it('copies the FEN after a move', async () => {
    await open('copy.pgn', GAME, 'e4');
    await commands.executeCommand('fen.copyFen');
    assert.equal(await env.clipboard.readText(), AFTER_E4);
  });

  it('copies a text diagram', async () => {
    await open('diagram.fen', KINGS);
    await commands.executeCommand('fen.copyDiagram');
    assert.match(await env.clipboard.readText(), /^8 {2}\. {2}\. {2}\. {2}\. {2}k[^]*White to move/);
  });

  it('inserts the FEN as a comment', async () => {
    const { document } = await open('comment.pgn', GAME, 'e4');
    await commands.executeCommand('fen.insertFenComment');
    assert.equal(document.getText(), GAME.replace('e4!', `e4! {${AFTER_E4}}`));
  });

  it('starts a new game from a move', async () => {
    await open('source.pgn', GAME, 'e4');
    await commands.executeCommand('fen.newGameFromPosition');
    const { document } = window.activeTextEditor!;
    assert.deepEqual([document.isUntitled, document.languageId], [true, 'pgn']);
    assert(document.getText().includes(`[SetUp "1"]\n[FEN "${AFTER_E4}"]`));
  });

  it('inserts a new position and opens the board', async () => {
    const editor = await open('new.md', 'Text.');
    await commands.executeCommand('fen.insertPosition');
    assert.equal(editor.document.getText(), `Text.\n\n\`\`\`fen\n${START}\n\`\`\``);
    assert.equal(editor.selection.active.line, 3);
    const board = await until(() => {
      const tab = window.tabGroups.all.flatMap(({ tabs }) => tabs).find(({ label }) => label === 'FEN Board');
      return tab ?? assert.fail('There is no board.');
    });
    await window.tabGroups.close(board);
  });

  describe('Check Workspace', () => {
    const counts = (uri: Uri, count: number) => until(() => assert.equal(diagnosticsIn(uri).length, count));

    it('checks the files that are not open, in any case, but none that git ignores or npm installs', async () => {
      await write('.gitignore', 'ignored/\n');
      const checked = [await write('deep/closed.epd', SLIP), await write('deep/UPPER.PGN', '1. e5 *')];
      const skipped = [await write('ignored/a.fen', SLIP), await write('deep/node_modules/a/b.md', SLIP)];
      await commands.executeCommand('fen.checkWorkspace');
      for (const uri of checked) await counts(uri, 1);
      assert.deepEqual(skipped.flatMap(diagnosticsIn), []);
    });

    it('follows files that are mended, renamed, deleted or ignored afterwards', async () => {
      const names = ['mended.fen', 'renamed.fen', 'deleted/a.fen', 'ignored.fen'];
      const [mended, renamed, deleted, ignored] = await Promise.all(names.map((name) => write(`later/${name}`, SLIP)));
      await commands.executeCommand('fen.checkWorkspace');
      for (const uri of [mended, renamed, deleted, ignored]) await counts(uri, 1);
      await write('later/mended.fen', START);
      await counts(mended, 0);
      const newName = Uri.joinPath(renamed, '../new-name.fen');
      await workspace.fs.rename(renamed, newName);
      await Promise.all([counts(renamed, 0), counts(newName, 1)]);
      await workspace.fs.delete(Uri.joinPath(deleted, '..'), { recursive: true });
      await counts(deleted, 0);
      await write('later/.gitignore', 'ignored.fen');
      await counts(ignored, 0);
    });
  });
});
