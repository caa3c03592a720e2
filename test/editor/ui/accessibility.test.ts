import assert from 'node:assert/strict';
import axe from 'axe-core';
import { THEMES } from '../../../scripts/editor/workbench';
import { START } from '../positions';
import { openWithBoard, vscode } from './session';

async function seriousFaults(): Promise<string[]> {
  const frame = await (await vscode.board.locator('body').elementHandle())!.ownerFrame();
  await frame!.evaluate(axe.source);
  const { violations } = await frame!.evaluate<axe.AxeResults>('axe.run(document, { iframes: false })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

describe('axe-core finds no serious fault', () => {
  it('in a game, or in the empty panel', async () => {
    await openWithBoard('axe.pgn', '1. e4 e5 *', START);
    assert.deepEqual(await seriousFaults(), []);
    await openWithBoard('axe-record.pgn', '1. e4 e5 *', START, 'Record');
    assert.deepEqual(await seriousFaults(), []);
    await vscode.open('axe.txt', '');
    await vscode.board.getByText('No position in axe.txt').waitFor();
    assert.deepEqual(await seriousFaults(), []);
  });

  for (const theme of Object.keys(THEMES) as (keyof typeof THEMES)[]) {
    it(`with pockets and a problem, in the ${theme} theme`, async () => {
      await openWithBoard(`axe-${theme}.fen`, '4k3/8/8/8/8/8/8/4K3[Qn] w k - 0 30');
      await vscode.useTheme(theme);
      assert.deepEqual(await seriousFaults(), []);
    });
  }
});
