import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { notification, vscode } from './session';

describe('a PGN file', () => {
  it('is exported as a page', async () => {
    const dialog = vscode.page.locator('.quick-input-widget');
    await vscode.open('annotated.pgn', '1. e4 {Best by test.} e5 *');
    await vscode.run('FEN: Export…');
    await dialog.locator('.monaco-list-row', { hasText: 'Worksheet' }).waitFor();
    assert.equal(await dialog.locator('.monaco-list-row').count(), 2);
    await dialog.locator('.monaco-list-row', { hasText: 'Web page' }).click();
    await dialog.getByRole('button', { name: 'OK' }).click();
    await notification(/Exported annotated\.html/);
    assert.match(readFileSync(join(vscode.folder, 'annotated.html'), 'utf8'), /<svg[^]*Best by test/);
    await vscode.run('Notifications: Clear All Notifications');
  });
});
