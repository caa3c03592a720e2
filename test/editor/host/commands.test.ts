import assert from 'node:assert/strict';
import { commands, env, window } from 'vscode';
import { until } from '../../../scripts/editor/until';
import { AFTER_E4, KINGS, SLIP, START } from '../positions';
import { open, problemsIn, write } from './helpers';

const GAME = '[Event "?"]\n\n1. e4! e5 *\n';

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

  it('checks the files of the workspace that are not open', async () => {
    await write('.gitignore', 'ignored/\n');
    const [closed, ignored] = [await write('deep/closed.epd', SLIP), await write('ignored/a.fen', SLIP)];
    await commands.executeCommand('fen.checkWorkspace');
    await until(() => assert.equal(problemsIn(closed).length, 1));
    assert.deepEqual(problemsIn(ignored), []);
  });
});
