import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { problemsIn } from '../../support/marked';
import { START } from '../positions';
import { press, vscode } from './session';

/** From no problem to the longest messages, and those with links to other places. */
const FENS = [
  START.replace('rnbqkbnr', 'rnbqkbnrr'),
  'rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1',
  'k7/2N5/1N6/8/8/8/8/4K3 b - - 0 1',
  '4k3/8/8/8/4P3/8/8/4K3 w - e3 0 1',
  '4k3/8/8/8/8/8/8/4K3[Qn] w K - 0 1',
  'rnbqkbnr/1ppppppp/p7/8/3Q4/4P3/1PPP1PPP/RNBQKBNR b KQkq - 0 1',
  '4k3/8/8/8/1P6/P7/P1P5/4K3 b - b3 0 1',
];

async function assertFits(line: number, column: number, awaited?: string): Promise<void> {
  const hover = await vscode.hover(line, column, awaited);
  await until(async () => {
    const hidden = await hover
      .locator('.monaco-hover-content')
      .evaluate((content) => content.scrollHeight - content.clientHeight);
    assert(hidden <= 1, `${hidden} pixels of the hover on line ${line} are scrolled out of sight.`);
  }, 3000);
}

describe('a hover', () => {
  it('fits below any problem, so that the Quick Fix link shows', async () => {
    await vscode.open('fitting.fen', FENS.join('\n'));
    await vscode.editor.locator('.squiggly-error').waitFor();
    for (const [index, fen] of FENS.entries()) {
      const { start } = problemsIn('fen', fen)[0];
      await assertFits(index + 1, start + 1, '.status-bar');
      if (start > 0) await assertFits(index + 1, start, '.status-bar');
    }
  });

  for (const extension of ['fen', 'md']) {
    it(`leaves room for VS Code's note on a typeset character, in .${extension}`, async () => {
      const fens = ['–', '—', '\u200b-'].map((dash) => START.replace('-', dash));
      await vscode.open(`typeset.${extension}`, fens.join('\n\n'));
      await vscode.editor.locator('.squiggly-error').first().waitFor();
      for (const index of fens.keys()) await assertFits(2 * index + 1, START.indexOf('-') + 1, '.status-bar');
    });
  }

  it('has a board on stale castling rights', async () => {
    const fens = ['4k3/8/8/8/8/8/8/4K3', 'r4rk1/8/8/8/8/8/8/R4RK1'].map((placement) => `${placement} w KQkq - 0 1`);
    await vscode.open('stale.fen', fens.join('\n'));
    await vscode.editor.locator('.squiggly-warning').first().waitFor();
    for (const [index, fen] of fens.entries()) await assertFits(index + 1, fen.indexOf('KQkq') + 2, 'img[alt="Board"]');
  });

  it('fits on every field of a sound FEN', async () => {
    await vscode.open('sound.fen', '4k2r/pppppppp/8/8/4P3/8/8/4K3 b k e3 0 9');
    for (const column of [8, 31, 33, 35, 38, 40]) await assertFits(1, column);
  });

  it('is compact on a square, and shows its rank', async () => {
    await vscode.open('rank.fen', '3Q4/8/8/8/8/8/k7/4K3 w - - 0 1');
    const hover = await vscode.hover(1, 2);
    assert.deepEqual((await hover.innerText()).trim().split(/\s*\n\s*/), ['White queen on d8', 'Rank 8: 3Q4']);
    const { width, height } = (await hover.boundingBox())!;
    assert(width < 400 && height < 180, `The hover has ${width} by ${height} pixels.`);
  });

  it('leads to a list of fixes that offers to ignore the line once', async () => {
    await vscode.open('ignored.fen', '4k3/8/8/8/8/8/8/4K3 W K - 0 0');
    await vscode.hover(1, 21, '.status-bar');
    await press('Escape', 'Control+.');
    const rows = vscode.page.locator('.action-widget .monaco-list-row', { hasText: /^\s*Ignore/ });
    await until(async () => assert.equal(await rows.count(), 2));
    await press('Escape');
  });
});
