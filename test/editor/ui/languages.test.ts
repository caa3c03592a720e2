import assert from 'node:assert/strict';
import { button, click, press, textIs, vscode } from './session';

describe('moves in another language', () => {
  it('are converted from the panel in a PGN file', async () => {
    await vscode.open('german.pgn', '1. e4 e5 2. Sf3 Sc6 3. Lb5 *');
    await vscode.showBoard();
    await vscode.goTo(1, 14);
    await click(button('Convert the game to English letters'));
    await textIs('1. e4 e5 2. Nf3 Nc6 3. Bb5 *');
  });

  it('have a hover in their own letters, and are converted by a refactoring', async () => {
    await vscode.open('dutch.md', '```pgn\n1. e4 e5 2. Pf3 Pc6\n```');
    assert.match(await (await vscode.hover(2, 14)).innerText(), /After\s2\.\sPf3/);
    await press('Escape');
    await vscode.run('Refactor...');
    await click(vscode.page.locator('.action-widget .monaco-list-row', { hasText: 'French letters' }));
    await textIs('```pgn\n1. e4 e5 2. Cf3 Cc6\n```');
  });
});
