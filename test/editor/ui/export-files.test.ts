import assert from 'node:assert/strict';
import { linkSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../../scripts/editor/until';
import { fence } from '../../support/positions';
import { notification, vscode } from './session';

const lessonWith = (rank: string) => fence('fen', `7k/8/6K1/8/8/8/8/${rank} w - - 0 1`);
const at = (name: string) => join(vscode.folder, name);
const read = (name: string) => readFileSync(at(name), 'utf8');

/** VS Code's own file system, which the web host uses, neither follows links nor replaces in one step. */
const isUnderNode = process.env.FEN_HOST !== 'web';

async function saveAs(name: string, { exists = false } = {}) {
  const box = vscode.page.locator('.quick-input-widget');
  const input = box.locator('input[type="text"]');
  const confirm = () => box.getByRole('button', { name: 'OK' }).click();
  await input.waitFor();
  await until(async () => assert.match(await input.inputValue(), /\.(?:html|md)$/));
  await input.fill(at(name));
  await confirm();
  if (!exists) return;
  await box.getByText('already exists').waitFor();
  await confirm();
}

async function exportAs(form: string, name: string, options = {}) {
  await vscode.run('Notifications: Clear All Notifications');
  await vscode.run('FEN: Export…');
  await vscode.page.locator('.quick-input-widget .monaco-list-row', { hasText: form }).click();
  await saveAs(name, options);
}

async function outputLists(text: RegExp) {
  await until(async () =>
    assert.match(
      await vscode.page
        .locator('.output-view .view-lines')
        .innerText()
        .then((lines) => lines.replaceAll('\n', '')),
      text,
    ),
  );
  await vscode.run('View: Toggle Panel Visibility');
}

describe('an export in the editor', () => {
  afterEach(() => vscode.run('Notifications: Clear All Notifications'));

  it('asks before it replaces what is no export, and only then', async () => {
    const dialog = vscode.page.locator('.monaco-dialog-box', { hasText: 'mine.html is not an earlier export' });
    vscode.write('asking/mine.html', 'Mine');
    await vscode.open('asking/lesson.md', lessonWith('R7'));
    await exportAs('Web page', 'asking/mine.html', { exists: true });
    await dialog.waitFor();
    await vscode.page.keyboard.press('Enter');
    await dialog.waitFor({ state: 'detached' });
    await saveAs('asking/mine.html', { exists: true });
    await dialog.waitFor();
    assert.equal(read('asking/mine.html'), 'Mine');
    linkSync(at('asking/mine.html'), at('asking/old.txt'));
    await dialog.getByRole('button', { name: 'Replace It' }).click();
    await notification(/Exported mine\.html/);
    assert.match(read('asking/mine.html'), /rook on a1/);
    // The old file was not written into.
    if (isUnderNode) assert.equal(read('asking/old.txt'), 'Mine');
    await exportAs('Web page', 'asking/mine.html', { exists: true });
    await notification(/Exported mine\.html/);
  });

  it("asks before it replaces another lesson's copy, and names the images that it leaves", async () => {
    const dialog = vscode.page.locator('.monaco-dialog-box', { hasText: 'exported from another source (first.md)' });
    const images = () => readdirSync(at('sparing/copy-diagrams'));
    await vscode.open('sparing/first.md', lessonWith('R7'));
    await exportAs('Markdown with', 'sparing/copy.md');
    await notification(/Exported copy\.md/);
    const [first] = images();
    await vscode.open('sparing/second.md', lessonWith('1R6'));
    await exportAs('Markdown with', 'sparing/copy.md', { exists: true });
    await dialog.getByRole('button', { name: 'Replace It' }).click();
    await outputLists(new RegExp(`no\\slonger\\sneeds\\scopy-diagrams/${first}`));
    assert.equal(images().length, 2);
  });

  it("takes a path with a slash from the workspace's root, and refuses an image from outside", async () => {
    writeFileSync(at('../outside.gif'), 'GIF89a');
    vscode.write('pictures/own.gif', 'GIF87a');
    symlinkSync(at('../outside.gif'), at('pictures/link.gif'));
    const foreign = isUnderNode ? '/pictures/link.gif' : '../../outside.gif';
    await vscode.open('rooted/own.md', '![](/pictures/own.gif)\n');
    await exportAs('Web page', 'rooted/own.html');
    await notification(/Exported own\.html/);
    assert.match(read('rooted/own.html'), /base64,R0lGODdh/);
    await vscode.open('rooted/foreign.md', `![](/pictures/own.gif)\n![](${foreign})\n`);
    await vscode.run('FEN: Export…');
    await vscode.page.locator('.quick-input-widget .monaco-list-row', { hasText: 'Web page' }).click();
    await notification(/Nothing was exported\. foreign\.md:2:.*outside the lesson's project/);
  });
});
