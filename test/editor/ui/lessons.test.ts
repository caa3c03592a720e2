import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../../scripts/editor/until';
import { closePreview, notification, openWithBoard, press, reads, textIs, vscode } from './session';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const fenced = (body: string) => `\`\`\`fen\n${body}\n\`\`\``;

async function rightDrag(from: string, to: string) {
  await vscode.moveMouseTo(vscode.square(from));
  await vscode.page.mouse.down({ button: 'right' });
  await vscode.moveMouseTo(vscode.square(to));
  await vscode.page.mouse.up({ button: 'right' });
}

describe('a lesson', () => {
  it('gets the arrows and rings that are drawn on the board', async () => {
    await openWithBoard('arrows.md', fenced(MATE), MATE);
    await rightDrag('a1', 'a8');
    await vscode.page.keyboard.down('Shift');
    await rightDrag('g8', 'g8');
    await vscode.page.keyboard.up('Shift');
    await textIs(fenced(`${MATE}\nsquares: g8/red\narrows: a1->a8`));
    await until(async () => assert.equal(await vscode.board.locator('.arrows path').count(), 2));
    await rightDrag('a1', 'a8');
    await textIs(fenced(`${MATE}\nsquares: g8/red`));
  });

  it("gets an arrow in a move's comment by keyboard", async () => {
    await vscode.open('arrows.pgn', '1. e4 e5 *');
    await vscode.showBoard();
    await vscode.goTo(1, 5);
    await reads(vscode.board.locator('.move'), '1. e4');
    await vscode.square('g1').focus();
    await press('3', 'ArrowUp', 'ArrowUp', 'ArrowLeft', '3', '2', '2');
    await textIs('1. e4 { [%cal Bg1f3] [%csl Rf3] } e5 *');
  });

  it('is stepped through in the preview', async () => {
    await vscode.open('steps.md', readFileSync('examples/lesson.md', 'utf8'));
    await vscode.run('Markdown: Open Preview');
    const game = vscode.preview.locator('.fen-game').nth(1);
    await game.getByRole('button', { name: 'Next move' }).dblclick();
    await press('ArrowRight');
    await reads(game.locator('[aria-current]'), 'Na5');
    assert.match((await game.locator('.fen-board title').textContent())!, /knights on a5 and f6/);
    await closePreview();
  });

  it("has diagrams in a notebook's cells", async () => {
    const cell = { cell_type: 'markdown', metadata: {}, source: [fenced(MATE)] };
    vscode.write('cells.ipynb', JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 2 }));
    await vscode.openExisting('cells.ipynb');
    await vscode.notebook.locator('.fen-diagram img[alt^="White to move"]').waitFor();
    await vscode.run('View: Close Editor');
  });

  it('is exported', async () => {
    await vscode.open('export.md', readFileSync('examples/lesson.md', 'utf8'));
    await vscode.run('FEN: Export…');
    await vscode.page.locator('.quick-input-widget .monaco-list-row', { hasText: 'Web page' }).click();
    await vscode.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await notification(/Exported export\.html/);
    assert.match(readFileSync(join(vscode.folder, 'export.html'), 'utf8'), /<h1 id="the-weak-square-f7">[^]*<svg/);
  });

  it('is not exported with an error', async () => {
    await vscode.open('broken.md', fenced(MATE.replace('5ppp', '4ppp')));
    await vscode.run('FEN: Export…');
    await vscode.page.locator('.quick-input-widget .monaco-list-row', { hasText: 'Markdown with' }).click();
    await notification(/Nothing was exported\. broken\.md:2: Rank 7/);
    await vscode.run('Notifications: Clear All Notifications');
  });
});
