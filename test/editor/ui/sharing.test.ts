import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { FrameLocator, Locator } from 'playwright-core';
import { until } from '../../../scripts/editor/until';
import { KINGS, START } from '../positions';
import { button, choose, clipboardHolds, press, notification, openWithBoard, reads, vscode } from './session';

const HOSTILE = `<b id='x'>bold</b> & [run](command:workbench.action.closeWindow)`;

const dialog = () => vscode.page.locator('.quick-input-widget');
const dialogNames = (path: string) =>
  until(async () => assert.equal(await dialog().locator('input[type="text"]').inputValue(), path));
const confirmDialog = () => dialog().getByRole('button', { name: 'OK' }).click();

async function saveAs(start: () => Promise<void>, name: string): Promise<Buffer> {
  await start();
  await dialogNames(join(vscode.folder, name));
  await confirmDialog();
  await vscode.page.locator('.statusbar').getByText(`Saved ${name}`).waitFor();
  return readFileSync(join(vscode.folder, name));
}

async function assertNoMarkup(scope: Locator | FrameLocator): Promise<void> {
  assert.equal(await scope.locator('b:text-is("bold"), a:text-is("run"), [data-href^="command:"]').count(), 0);
}

describe('sharing', () => {
  it('copies the FEN and saves a PNG', async () => {
    await openWithBoard('share.fen', KINGS);
    await choose('Copy FEN');
    await until(async () => assert.equal(await vscode.page.evaluate(() => navigator.clipboard.readText()), KINGS));
    const png = await saveAs(() => choose('Save as PNG'), 'share-1.png');
    assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(20)], ['PNG', 752]);
  });

  it('copies the diagram from the palette as the board is flipped', async () => {
    await openWithBoard('flipped.fen', KINGS);
    await button('Flip the board').click();
    await vscode.focusEditor();
    await vscode.run('FEN: Copy as Text Diagram');
    await clipboardHolds(/^1 {2}\. {2}\. {2}\. {2}K/);
    await button('Flip the board').click();
  });

  it('draws arrows in a panel that Save as PNG opens', async () => {
    await vscode.showBoard();
    await vscode.page.locator('.tab', { hasText: 'FEN Board' }).click({ button: 'middle' });
    await vscode.open('arrow.md', `\`\`\`fen\n${KINGS}\narrows: e1->e5\n\`\`\``);
    await saveAs(() => vscode.run('FEN: Save as PNG'), 'arrow-1.png');
    await until(async () => {
      const [arrow, square] = [
        await vscode.board.locator('.arrows path').boundingBox(),
        await vscode.square('e3').boundingBox(),
      ];
      assert(
        Math.abs(arrow!.x + arrow!.width / 2 - square!.x - square!.width / 2) < 2 && arrow!.height > 3 * square!.height,
      );
    });
  });

  it('says why a diagram is not shared', async () => {
    await openWithBoard('broken.fen', KINGS.replace('4k3', '4k4'));
    await button('More actions').click();
    await button('Copy FEN').waitFor();
    assert(await button('Save as SVG').isHidden());
    await press('Escape');
    for (const command of ['FEN: Copy as Text Diagram', 'FEN: Save as SVG', 'FEN: Save as PNG']) {
      await vscode.run(command);
      await notification(/would be a guess/);
      await vscode.run('Notifications: Clear All Notifications');
    }
    await openWithBoard('doomed/a.fen', KINGS);
    await choose('Save as SVG');
    await dialogNames(join(vscode.folder, 'doomed/a-1.svg'));
    // The name now leads into a folder that is not there.
    symlinkSync('/nowhere/at/all.svg', join(vscode.folder, 'doomed/a-1.svg'));
    await confirmDialog();
    await dialog().getByText('already exists').waitFor();
    await confirmDialog();
    await notification(/a-1\.svg could not be saved: its folder does not exist/);
    await vscode.run('Notifications: Clear All Notifications');
  });

  it('asks VS Code to open Lichess on a click', async () => {
    await openWithBoard('lichess.fen', KINGS);
    await choose('Open in Lichess');
    const dialog = vscode.page.locator('.monaco-dialog-box');
    await dialog.getByText('https://lichess.org/analysis/standard/4k3/').waitFor();
    await dialog.getByRole('button', { name: 'Cancel' }).click();
  });

  it('shows a hostile tag as text in hover and panel', async () => {
    await openWithBoard('hostile.pgn', `[White "${HOSTILE}"]\n[Black "B"]\n\n1. e4 {${HOSTILE}} *`, START);
    await reads(vscode.board.locator('.caption'), `${HOSTILE} – B`);
    await assertNoMarkup(vscode.board);
    await assertNoMarkup(await vscode.hover(4, 4));
  });

  it('shows markup that a hover quotes as text', async () => {
    await vscode.open('quoted.pgn', `[Variant "<b>bold</b>"]\n[SetUp "1"]\n[FEN "${KINGS}"]\n\n*`);
    const hover = await vscode.hover(3, 8);
    await hover.getByText('A position in "<b>bold</b>"').waitFor();
    await assertNoMarkup(hover);
  });

  it('draws by the .fenrc.json in the preview', async () => {
    vscode.write('strict/.fenrc.json', '{ "rules": { "castling": "error" } }');
    await vscode.open('strict/a.md', `\`\`\`fen\n${KINGS.replace('w -', 'w K')}\n\`\`\``);
    await vscode.run('Markdown: Open Preview to the Side');
    await vscode.preview.locator('.fen-error', { hasText: 'cannot castle' }).waitFor();
    vscode.write('strict/.fenrc.json', '{}');
    await vscode.preview.locator('.fen-diagram').waitFor();
    await vscode.page.locator('.tab', { hasText: 'Preview' }).click({ button: 'middle' });
  });

  it('draws a fence in the preview, with a hostile caption as text there, in the panel and in the SVG', async () => {
    const caption = `"${HOSTILE}`;
    const fences = [`fen: ${KINGS}\ncaption: ${caption}`, KINGS.replace('4k3', '4k4')];
    await openWithBoard('hostile.md', fences.map((body) => `\`\`\`fen\n${body}\n\`\`\`\n`).join('\n'), KINGS);
    await reads(vscode.board.locator('.caption'), caption);
    await assertNoMarkup(await vscode.hover(2, 7));

    const svg = (await saveAs(() => choose('Save as SVG'), 'hostile-1.svg')).toString();
    const parsed = await vscode.board.locator('body').evaluate((_, source) => {
      const image = new DOMParser().parseFromString(source, 'image/svg+xml');
      return [
        image.querySelectorAll('parsererror, b, a').length,
        image.querySelector('[text-anchor]:last-of-type')?.textContent,
      ];
    }, svg);
    assert.deepEqual([parsed[0], String(parsed[1]).replaceAll(' ', '')], [0, caption.replaceAll(' ', '')]);

    await vscode.focusEditor();
    await vscode.run('Markdown: Open Preview to the Side');
    const image = vscode.preview.getByRole('img', { name: 'White to move. White: king on e1. Black: king on e8.' });
    await until(async () => assert.ok((await image.locator('use').first().boundingBox())!.height > 20));
    await reads(vscode.preview.locator('figcaption'), caption);
    await vscode.preview.locator('.fen-error', { hasText: /rank 8/i }).waitFor();
    await assertNoMarkup(vscode.preview);
    await vscode.page.locator('.tab', { hasText: 'Preview' }).click({ button: 'middle' });
  });
});
