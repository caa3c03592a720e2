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

  it('shows the board, all six fields and the problems without scrolling', async () => {
    await vscode.page.setViewportSize({ width: 1600, height: 900 });
    const fen = 'r3k3/8/8/8/8/8/8/4K3[Qn] w Kkq - 0 0';
    await openWithBoard('fits.pgn', `[SetUp "1"]\n[FEN "${fen}"]\n\n{A comment.} 1. Kd2 (1. Kf2) *`, fen, 'Set up');
    await until(async () => {
      const hidden = await vscode.board.locator('.squares, .field, .problems li').evaluateAll((parts) => {
        const summary = document.querySelector('.summary')!.getBoundingClientRect();
        const below = parts.filter(
          (part) => part.getBoundingClientRect().bottom > (part.closest('.summary') ? summary.bottom : innerHeight),
        );
        return [parts.length, ...below.map((part) => part.className)];
      });
      assert.deepEqual(hidden, [1 + 6 + 3]);
    });
    await vscode.page.setViewportSize({ width: 1400, height: 900 });
  });

  it('gives up the room of empty notes before a field goes out of sight', async () => {
    await vscode.page.setViewportSize({ width: 1000, height: 700 });
    await openWithBoard('narrow.fen', START);
    const { board } = vscode;
    await reads(board.locator('.field', { has: board.locator('.fen') }), `FEN${START}`);
    const [hidden, notes] = await board
      .locator('.fields')
      .evaluate((fields) => [
        fields.getBoundingClientRect().bottom + scrollY - innerHeight,
        fields.previousElementSibling!.clientHeight,
      ]);
    await vscode.page.setViewportSize({ width: 1400, height: 900 });
    assert(hidden <= 0, `${hidden} pixels of the fields are below the fold.`);
    assert.equal(notes, 0);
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
