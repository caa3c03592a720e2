import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { SLIP } from '../positions';
import { notification, press, reads, vscode } from './session';

describe('the first steps', () => {
  it("lead from a problem's code to its rule", async () => {
    await vscode.open('code.fen', SLIP);
    const hover = await vscode.hover(1, 45, '.code-link');
    await hover.locator('.code-link').click();
    await reads(vscode.preview.locator('h1'), 'side/invalid');
    assert.match((await vscode.preview.locator('blockquote').textContent())!, /side to move/);
    await vscode.page.locator('.tab', { hasText: 'Preview' }).click({ button: 'middle' });
  });

  it('open a sample from the walkthrough, which shows its picture', async () => {
    await vscode.openWalkthrough();
    const picture = vscode.page.locator('.getting-started-media img');
    await until(async () => assert.ok(await picture.evaluate((image: HTMLImageElement) => image.naturalWidth > 0)));
    await vscode.page.getByText('Mend a slip', { exact: true }).click();
    await vscode.page.getByRole('button', { name: 'Open a FEN with a Slip' }).click();
    const sample = vscode.page.locator('.monaco-editor[data-uri^="untitled"]');
    await until(async () => {
      const squiggle = (await sample.locator('.squiggly-error').last().boundingBox())!;
      const editor = (await sample.boundingBox())!;
      assert.ok(squiggle.x + squiggle.width < editor.x + editor.width, 'The slip is off the screen.');
    });
    await vscode.page.locator('.tab', { hasText: 'Untitled' }).click({ button: 'middle' });
    await vscode.page.getByRole('button', { name: "Don't Save" }).click();
    await vscode.page.locator('.tab', { hasText: 'Welcome' }).click({ button: 'middle' });
  });

  it("export the walkthrough's lesson by keyboard", async () => {
    const { page } = vscode;
    await vscode.openWalkthrough();
    await page.getByText('Export a lesson', { exact: true }).click();
    await page.getByRole('button', { name: 'Open a Lesson' }).click();
    await page.locator('.monaco-editor[data-uri^="untitled"]').waitFor();
    await page.getByRole('button', { name: 'Export It' }).click();
    await page.locator('.quick-input-widget').getByText('Web page', { exact: true }).waitFor();
    await press('Enter');
    await until(async () => assert.match(await page.locator('.quick-input-box input').inputValue(), /\.html$/));
    await press('Enter');
    await notification(/Exported/);
    await vscode.run('Notifications: Clear All Notifications');
    await page.locator('.tab', { hasText: 'Untitled' }).click({ button: 'middle' });
    await page.getByRole('button', { name: "Don't Save" }).click();
    await page.locator('.tab', { hasText: 'Welcome' }).click({ button: 'middle' });
  });
});
