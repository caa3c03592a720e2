import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { START } from '../positions';
import { button, click, openWithBoard, press, textIs, vscode } from './session';

describe('repairs on the panel', () => {
  const SLIP = START.replace('KBNR', 'KNR');

  it('shows the board of the one that is pointed at, and applies it on a click', async () => {
    await openWithBoard('slip.fen', SLIP);
    const repair = button('Put a white bishop on f1 (RNBQKBNR)');
    await vscode.moveMouseTo(repair);
    await vscode.board.locator('.mark[aria-label="f1, white bishop"]').waitFor();
    await vscode.moveMouseTo(vscode.square('e4'));
    await until(async () =>
      assert.equal(await vscode.square('f1').getAttribute('aria-label'), 'f1, white knight, named by a problem'),
    );
    await click(repair);
    await textIs(START);
    await press('ControlOrMeta+Z');
    await textIs(SLIP);
  });

  it("mends a game's move", async () => {
    await vscode.open('slip.pgn', '1. e4 e5 2. Mf3 *');
    await vscode.showBoard();
    await vscode.goTo(1, 14);
    await click(button('Play Nf3'));
    await textIs('1. e4 e5 2. Nf3 *');
  });
});
