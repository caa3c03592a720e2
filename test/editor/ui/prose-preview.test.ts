import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { closePreview, press, type, vscode } from './session';

describe('a move in prose, in the preview', () => {
  it('shows its board to the pointer and the keyboard, also after an edit', async () => {
    const { preview } = vscode;
    const boardsAre = (expected: RegExp) =>
      until(async () => assert.match((await preview.locator('#fen-popup title').allTextContents()).join(), expected));
    await vscode.open('article.md', '# After 1. e4 e5\n\nThe square f3 is free for **2. Nf3 Nc6**\n');
    await vscode.run('Markdown: Open Preview to the Side');
    await preview.locator('.fen-ply', { hasText: 'Nf3' }).hover();
    await boardsAre(/^Black to move.*knights on b1 and f3/);
    assert.equal(await preview.locator('h1').getAttribute('id'), 'after-1-e4-e5');
    await preview.locator('h1').hover({ position: { x: 5, y: 5 } });
    await boardsAre(/^$/);

    await vscode.goTo(4, 1);
    await type('and 3. Bb5');
    await preview.locator('.fen-ply', { hasText: 'Bb5' }).click();
    await boardsAre(/bishops on c1 and b5/);
    await press('ArrowLeft');
    await boardsAre(/^White to move.*knights on c6 and g8/);
    await press('Escape');
    await boardsAre(/^$/);
    await closePreview();
  });
});
