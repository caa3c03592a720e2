import assert from 'node:assert/strict';
import { press, reads, type, vscode } from './session';

const fence = (moves: string) => `\`\`\`pgn\n${moves}\n\`\`\`\n`;

describe('a stepped game in the preview', () => {
  it('keeps its move while the moves up to it stay the same', async () => {
    const { preview } = vscode;
    await vscode.open('kept.md', `Intro\n\n${fence('1. e4 e5 2. Nf3 Nc6')}\n${fence('1. e4 e5 2. Nf3 d6')}`);
    await vscode.run('Markdown: Open Preview to the Side');
    const game = preview.locator('.fen-game', { hasText: 'd6' });
    const typeAt = async (line: number, column: number, text: string) => {
      await vscode.goTo(line, column);
      await type(text);
    };
    const keepsMove = async () => {
      await reads(game.locator('[aria-current]'), 'Nf3');
      assert.match((await game.locator('.fen-board title').textContent())!, /knights on b1 and f3/);
      assert.equal(await preview.locator('[aria-current]').count(), 1);
    };
    await game.locator('.fen-move', { hasText: 'Nf3' }).click();

    await typeAt(1, 6, 'duction');
    await preview.getByText('Introduction').waitFor();
    await keepsMove();

    // On its way, the game has an error and no board.
    await typeAt(8, 19, ' 3. d');
    await preview.locator('.fen-error').waitFor();
    await type('4');
    await game.getByText('d4', { exact: true }).waitFor();
    await keepsMove();

    await vscode.goTo(2, 1);
    await vscode.page.evaluate((text) => navigator.clipboard.writeText(text), fence('1. e4 e5 2. Nf3 f5'));
    await press('ControlOrMeta+V');
    await preview.locator('.fen-move', { hasText: 'f5' }).waitFor();
    await keepsMove();

    await vscode.goTo(11, 8);
    await press('Delete', '6');
    await game.getByText('e6', { exact: true }).waitFor();
    assert.equal(await preview.locator('[aria-current]').count(), 0);
    await vscode.run('View: Close Editors in Other Groups');
  });
});
