import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { notification, press, vscode } from './session';

const BEFORE = '6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1';

describe('the dialog for a worksheet', () => {
  it("overrules a table's reading, turns the boards, and lists every warning", async () => {
    const dialog = vscode.page.locator('.quick-input-widget');
    await vscode.open('rows.csv', `FEN,Moves\n${BEFORE},g8h8 a1a7\n${BEFORE},\n${BEFORE},\n`);
    await vscode.run('FEN: Export…');
    await dialog.getByText('Positions on the worksheet').waitFor();
    await press('Enter');
    await dialog.locator('.monaco-list-row', { hasText: 'The side to move' }).click();
    await dialog.getByPlaceholder(/Probably the opponent/).waitFor();
    await dialog.locator('.monaco-list-row', { hasText: 'The solver' }).click();
    await dialog.getByRole('button', { name: 'OK' }).click();
    await notification(/Exported rows-worksheet\.html, with 2 warnings/);
    for (const warning of [
      /taken\sfor\sthe\ssolver/,
      /rows\.csv:3:\sPosition\s2\shas\sno/,
      /rows\.csv:4:\sPosition\s3\shas\sno/,
    ])
      await vscode.page.locator('.output-view .view-line', { hasText: warning }).waitFor();

    const sheet = readFileSync(join(vscode.folder, 'rows-worksheet.html'), 'utf8');
    assert.match(sheet, /<b>1<\/b> Black to move[^]*1\.\.\. Kh8/);
    assert.deepEqual(
      /<figure>[^]*?<\/figure>/
        .exec(sheet)![0]
        .match(/(?<=>)[a-h](?=<)/g)
        ?.join(''),
      'hgfedcba',
    );
    await vscode.run('Notifications: Clear All Notifications');
    await vscode.run('View: Toggle Panel Visibility');
  });
});
