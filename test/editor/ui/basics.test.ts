import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { until } from '../../../scripts/editor/until';
import { AFTER_E4, CONTAINERS, KINGS, START } from '../positions';
import { boardShows, button, click, openWithBoard, press, reads, textIs, vscode } from './session';

const titleButton = () => vscode.page.locator('.editor-actions').getByRole('button', { name: /Show Board/ });

describe('the installed extension, in Restricted Mode', () => {
  before(() => vscode.page.locator('.statusbar').getByText('Restricted Mode').waitFor());

  it('has an editor-title button only where there is a FEN', async () => {
    await vscode.open('with.md', `\`${START}\``);
    await titleButton().waitFor();
    await vscode.open('without.md', 'No chess here.');
    await titleButton().waitFor({ state: 'detached' });
  });

  for (const { extension, line, column, around } of CONTAINERS) {
    it(`hovers, draws and squiggles in .${extension}`, async () => {
      await vscode.open(`basics.${extension}`, around(START));
      const hover = await vscode.hover(line, column + 3);
      await hover.getByText('Black queen on d8', { exact: true }).waitFor();
      await until(async () => {
        const [frame, board] = [(await hover.boundingBox())!, (await hover.getByAltText('Board').boundingBox())!];
        assert(board.width > 100 && board.y + board.height <= frame.y + frame.height, 'The board is cut off.');
      });
      await vscode.goTo(line, column + 3);
      await vscode.page.keyboard.press('ControlOrMeta+K');
      await vscode.page.keyboard.press('B');
      await boardShows(START);
      await vscode.square('d8').and(vscode.board.locator('.mark')).waitFor();

      // The panel has left the focus in the editor.
      await vscode.page.keyboard.type('n');
      await textIs(around(START.replace('rnb', 'rnbn')));
      await vscode.editor.locator('.squiggly-error').waitFor();
      await vscode.board.locator('.problems .error', { hasText: /rank 8/i }).waitFor();
      await vscode.board.getByRole('gridcell', { name: 'd8, black knight' }).waitFor();
      await vscode.board.getByText('first correct the placement').waitFor();
    });
  }

  it('follows the cursor, steps, and stays when pinned', async () => {
    await openWithBoard('several.fen', `${START}\n\n${KINGS}\n${START}`, START);
    await vscode.goTo(3, 1);
    await boardShows(KINGS);
    await button('Next position').click();
    await reads(vscode.board.locator('.place'), '3 of 3');
    await vscode.page.locator('.line-numbers.active-line-number', { hasText: '4' }).waitFor();

    await button('Previous position').click();
    await reads(vscode.board.locator('.place'), '2 of 3');
    const pin = vscode.board.getByRole('button', { name: /^Pin/ });
    await pin.click();
    await pin.and(vscode.board.locator('[aria-pressed="true"]')).waitFor();
    await vscode.goTo(1, 1);
    await vscode.page.keyboard.type('#');
    await reads(vscode.board.locator('.place'), '1 of 2');
    await boardShows(KINGS);
    await pin.click();
  });

  it('keeps the pin on a line that is moved, or cut and pasted', async () => {
    await openWithBoard('moved.fen', `${KINGS}\n${START}\n${AFTER_E4}\n`, KINGS);
    const pin = vscode.board.getByRole('button', { name: /^Pin/ });
    await pin.click();
    const steps: [line: number, keys: string[], place: number][] = [
      [1, ['Alt+ArrowDown'], 2],
      [3, ['Alt+ArrowUp'], 3],
      [3, ['ControlOrMeta+X', 'ControlOrMeta+Home', 'ControlOrMeta+V'], 1],
    ];
    for (const [line, keys, place] of steps) {
      await vscode.goTo(line, 1);
      await press(...keys);
      await reads(vscode.board.locator('.place'), `${place} of 3`);
      await boardShows(KINGS);
    }
    await pin.click();
  });

  it('stays in sight when a file is opened from the Explorer after a click in it', async () => {
    vscode.write('0-explorer.fen', START);
    await openWithBoard('0-clicked.fen', KINGS);
    await click(vscode.square('a5'));
    await vscode.page.locator('.editor-group-container.active .tab', { hasText: 'FEN Board' }).waitFor();
    await vscode.page.getByRole('treeitem', { name: '0-explorer.fen' }).click();
    await textIs(START);
    await boardShows(START);
  });

  for (const [width, height] of [
    [800, 900],
    [1400, 900],
    [1900, 600],
  ]) {
    it(`gives the board 80% of the panel's shorter side, and never moves it, in a window of ${width} by ${height}`, async () => {
      await vscode.page.setViewportSize({ width, height });
      const fen = 'r3k3/8/8/8/8/8/8/4K3[Qn] w q - 0 9';
      const moves = `{${'A long comment. '.repeat(30)}} 9. Kd2 (9. Kf2) Kd7 *`;
      await openWithBoard(`fits-${width}.pgn`, `[SetUp "1"]\n[FEN "${fen}"]\n\n${moves}`, fen);
      const measure = () =>
        vscode.board.locator('.squares').evaluate((squares) => {
          const { x, y, width: side } = squares.getBoundingClientRect();
          return { x, y, side, share: side / Math.min(innerWidth, innerHeight) };
        });
      const boxes = [await measure()];
      for (const name of ['Set up', 'Record', 'Next move', 'Solve', 'View']) {
        await button(name).click();
        boxes.push(await measure());
      }
      await vscode.page.setViewportSize({ width: 1400, height: 900 });
      assert(boxes[0].share >= 0.8, `The board takes ${boxes[0].share} of the shorter side.`);
      assert.deepEqual(
        boxes,
        boxes.map(() => boxes[0]),
      );
    });
  }

  it('lights and explains the part at the cursor, marks a faulty one, and puts the marks out for the mouse', async () => {
    await openWithBoard('parts.fen', '4k3/8/8/8/8/8/8/4K3 b K - 0 1');
    await vscode.goTo(1, 21);
    await reads(vscode.board.locator('.part.lit code'), 'b');
    await reads(vscode.board.locator('.part.faulty code'), 'K');
    assert.match((await vscode.board.locator('.explanation').textContent())!, /^Black to move\./);
    await vscode.goTo(1, 5);
    await until(async () => assert.equal(await vscode.board.locator('.mark').count(), 8));
    await click(vscode.square('c3'));
    await until(async () => assert.equal(await vscode.board.locator('.mark').count(), 0));
  });

  it("highlights a square's character in the editor", async () => {
    await openWithBoard('pointing.fen', KINGS);
    await vscode.moveMouseTo(vscode.square('e8'));
    const highlight = vscode.editor.locator('.view-overlays [class*="TextEditorDecorationType"]');
    await until(async () => {
      const { x, width } = (await highlight.boundingBox())!;
      const line = (await vscode.editor.locator('.view-line').boundingBox())!;
      assert.equal(Math.round((x - line.x) / width), 1);
    });
  });

  it('shows a FEN in source code', () => openWithBoard('board.rs', `let fen = "${KINGS}";`, KINGS));

  it('says what to do where there is no position', async () => {
    await vscode.open('prose.txt', 'Words.');
    await vscode.showBoard();
    await vscode.board.getByText('No position in prose.txt').waitFor();
  });

  it('survives a reload, flipped as it was', async () => {
    await openWithBoard('reload.fen', KINGS);
    await button('Flip the board').click();
    await vscode.reload('reload.fen');
    await boardShows(KINGS);
    assert.equal(await vscode.board.getByRole('gridcell').first().getAttribute('aria-label'), 'h1, empty');
    await button('Flip the board').click();
  });

  it('points to the command line for a file above 50 MB', async () => {
    truncateSync(vscode.write('huge.pgn', '\n'.repeat(10_000)), 51 * 1024 * 1024);
    await vscode.openExisting('huge.pgn');
    await vscode.page.locator('.notification-toast', { hasText: /huge\.pgn is not checked.*fen check/ }).waitFor();
    await vscode.run('Notifications: Clear All Notifications');
    await vscode.run('View: Close Editor');
  });
});
