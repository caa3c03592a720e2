import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../scripts/editor/browser';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { playedFens } from '../support/positions';
import { seeded } from '../support/random-games';

describe('exported pages in Chromium', () => {
  let browser: Browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  async function opened(source: string, target: string) {
    const out = join(folderWith({}), 'a.html');
    assert.equal(fen('.', ['export', source, '--to', target, '--out', out]).status, 0);
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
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

  it('put six diagrams on a sheet of A4 or Letter', async () => {
    const lines = playedFens(seeded(1), 13).map((position) => `${position} # ${'A long caption. '.repeat(12)}\n`);
    const page = await opened(join(folderWith({ 'a.fen': lines.join('') }), 'a.fen'), 'worksheet');
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format });
      assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length, 3);
    }
  });
});
