import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../../scripts/editor/browser';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { playedFens } from '../support/positions';
import { seeded } from '../support/random-games';

describe('exported pages in Chromium', () => {
  let browser: Browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  async function opened(source: string, target: string, hasTouch = false) {
    const out = join(folderWith({}), 'a.html');
    assert.equal(fen('.', ['export', source, '--to', target, '--out', out]).status, 0);
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch });
    await page.goto(pathToFileURL(out).href);
    return page;
  }

  it('fit a phone, and step through their moves', async () => {
    const page = await opened('examples/lesson.md', 'html');
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
    const game = page.locator('.fen-game').first();
    await game.getByRole('button', { name: 'Next move' }).click();
    await page.keyboard.press('ArrowRight');
    assert.equal(await game.locator('[aria-current]').textContent(), 'e5');
    assert.match((await game.locator('.fen-board title').textContent())!, /^White to move.*e4.*e5/);
  });

  describe('show the board of a move in prose', () => {
    const ARTICLE = `**1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6**

<details><summary>More</summary>

Or 4... d6.

</details>

${'Words.\n\n'.repeat(30)}**[5. O-O](#end) Be7**`;
    const article = (hasTouch = false) => opened(join(folderWith({ 'a.md': ARTICLE }), 'a.md'), 'html', hasTouch);
    const boards = (page: Page) => page.locator('#fen-popup:visible title').allTextContents();
    const focused = (page: Page) => page.locator(':focus').textContent();

    it('beside the pointer and within the window, but not on paper', async () => {
      const page = await article();
      for (const text of ['e4', 'Nf6', 'Be7']) {
        const move = page.getByText(text, { exact: true });
        await move.hover();
        const [own, box] = [(await move.boundingBox())!, (await page.getByRole('tooltip').boundingBox())!];
        assert(box.x >= 0 && box.x + box.width <= 360 && box.y >= 0 && box.y + box.height <= 740, text);
        const gap = Math.max(box.y - own.y - own.height, own.y - box.y - box.height);
        assert(gap >= 0 && gap < 10, text);
      }
      assert.match((await boards(page)).join('|'), /^White to move[^|]*king on g1[^|]*bishops on e7 and c8[^|]*$/);
      await page.mouse.move(300, 5);
      assert.deepEqual(await boards(page), []);
      await page.getByText('Be7').hover();
      await page.emulateMedia({ media: 'print' });
      assert.deepEqual([await page.locator('#fen-popup').count(), await boards(page)], [1, []]);
    });

    it('by keyboard, past what is folded away', async () => {
      const page = await article();
      for (const key of ['Tab', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
      assert.match((await boards(page))[0], /^Black to move.*knights on b1 and f3/);
      await page.keyboard.press('Escape');
      assert.deepEqual(await boards(page), []);
      await page.keyboard.press('Tab');
      assert.equal(await focused(page), 'More');
      for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
      assert.match((await boards(page))[0], /king on g1/);
      await page.keyboard.press('ArrowLeft');
      assert.equal(await focused(page), 'Nf6');
    });

    it('on a tap, before a second one follows its link', async () => {
      const page = await article(true);
      await page.getByText('Nf3').tap();
      assert.match((await boards(page))[0], /knights on b1 and f3/);
      await page.touchscreen.tap(350, 700);
      assert.deepEqual(await boards(page), []);
      await page.getByText('O-O').tap();
      assert.deepEqual([(await boards(page)).length, new URL(page.url()).hash], [1, '']);
      await page.getByText('O-O').tap();
      await page.waitForURL(/#end$/);
    });
  });

  it('put six diagrams on a sheet of A4 or Letter', async () => {
    const lines = playedFens(seeded(1), 13).map((position) => `${position} # ${'A long caption. '.repeat(12)}\n`);
    const page = await opened(join(folderWith({ 'a.fen': lines.join('') }), 'a.fen'), 'worksheet');
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format });
      assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length, 3);
    }
  });
});
