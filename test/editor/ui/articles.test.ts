import assert from 'node:assert/strict';
import { boardShows, button, click, clipboardHolds, press, textIs, type, vscode } from './session';

describe('an article', () => {
  const TEXT = '**1. e4 e5**\n\nOr 1... c5.\n\n**2. Nf3**\n';
  const AFTER_E5 = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
  const AFTER_NF3 = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2';

  it('has a hover and a FEN on each move, and the panel steps along its main line', async () => {
    await vscode.open('stepped-article.md', TEXT);
    assert.match(await (await vscode.hover(3, 10)).innerText(), /After\s1\.\.\.\sc5/);
    await press('Escape');
    await vscode.goTo(1, 10);
    await vscode.showBoard();
    await boardShows(AFTER_E5);
    await click(button('Next move'));
    await boardShows(AFTER_NF3);
    await vscode.run('FEN: Copy FEN');
    await clipboardHolds(/5N2/);
  });

  it('follows moves as they are typed, and takes a diagram below them', async () => {
    await vscode.open('typed-article.md', '');
    await type('So 1. e4 e5');
    await vscode.showBoard();
    await boardShows(AFTER_E5);
    await vscode.focusEditor();
    await vscode.run('FEN: Insert Diagram Here');
    await textIs(`So 1. e4 e5\n\n\`\`\`fen\n${AFTER_E5}\n\`\`\``);
  });
});
