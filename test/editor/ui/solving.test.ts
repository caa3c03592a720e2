import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { START } from '../positions';
import { boardShows, button, click, openWithBoard, press, reads, textIs, type, vscode } from './session';

describe('Solve on the panel', () => {
  const IN_TWO = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';
  const TWO_KEYS = '6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1';
  const words = () => vscode.board.locator('.solution p');
  const arrowsAre = (count: number) =>
    until(async () => assert.equal(await vscode.board.locator('.arrows path').count(), count));

  it('shows the key when asked, and writes it as one undo step, all by keyboard', async () => {
    const lesson = `\`\`\`fen\n${IN_TWO}\n\`\`\``;
    await openWithBoard('solve.md', lesson, IN_TWO);
    await arrowsAre(0);
    await button('Solve').focus();
    await press('Enter');
    await reads(words(), 'White mates in two: 1. Ra6 bxa6 2. b7#\nKey: 1. Ra6');
    await arrowsAre(1);
    await button('Write solution').focus();
    await press('Enter');
    await textIs(lesson.replace('0 1', '0 1\nmoves: 1. Ra6 bxa6 2. b7#'));
    await button('Write solution').waitFor({ state: 'hidden' });
    await press('ControlOrMeta+Z');
    await textIs(lesson);
    await button('Solve').press('Enter');
    await arrowsAre(0);
  });

  it('keeps the keys while other text is typed, and drops them with the position', async () => {
    await openWithBoard('solve.fen', `${TWO_KEYS}\n${IN_TWO}`, TWO_KEYS);
    await click(button('Solve'));
    await arrowsAre(2);
    assert.equal(await button('Write solution').count(), 0);
    await vscode.goTo(1, TWO_KEYS.length + 1);
    await type(' # easy');
    await textIs(`${TWO_KEYS} # easy\n${IN_TWO}`);
    await arrowsAre(2);
    await vscode.goTo(2, 1);
    await boardShows(IN_TWO);
    await arrowsAre(0);
    await vscode.goTo(1, 1);
    await boardShows(TWO_KEYS);
    await button('Solve').waitFor();
  });

  it('can be cancelled', async () => {
    await openWithBoard('no-mate.fen', START);
    await click(button('Solve'));
    await click(button('Cancel'));
    await button('Solve').waitFor();
    await words().waitFor({ state: 'hidden' });
  });
});
