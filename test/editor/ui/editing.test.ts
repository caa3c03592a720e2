import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { until } from '../../../scripts/editor/until';
import { CONTAINERS, KINGS, PAWN_ON_E4, START } from '../positions';
import {
  IS_ON_WEB,
  boardShows,
  button,
  click,
  drag,
  middleOf,
  part,
  choose,
  openWithBoard,
  press,
  textIs,
  type,
  vscode,
} from './session';

async function becomes(fen: string): Promise<void> {
  await textIs(fen);
  await boardShows(fen);
}

describe('editing on the board', () => {
  for (const { extension, around } of CONTAINERS) {
    it(`drags a piece in .${extension}, and one undo in the panel restores the text`, async () => {
      await openWithBoard(`drag.${extension}`, around(START), START);
      await drag('e2', 'e4');
      await textIs(around(PAWN_ON_E4));
      await press('ControlOrMeta+Z');
      await textIs(around(START));
      await vscode.board.getByRole('gridcell', { name: 'e2, white pawn' }).waitFor();
    });
  }

  it('makes each gesture one undo step', async () => {
    await openWithBoard('steps.fen', 'r3k3/8/8/8/8/8/8/4K3 w q - 0 1');
    assert(await button('White queen').isHidden(), 'The spare pieces come with the first edit.');
    await vscode.drag(vscode.square('a8'), vscode.board.locator('.status'));
    await becomes(KINGS);
    await vscode.drag(button('White queen'), vscode.square('d1'));
    await becomes('4k3/8/8/8/8/8/8/3QK3 w - - 0 1');
    await vscode.focusEditor();
    await press('ControlOrMeta+Z');
    await becomes(KINGS);
    await press('ControlOrMeta+Z');
    await becomes('r3k3/8/8/8/8/8/8/4K3 w q - 0 1');
  });

  it('keeps the squares and the spare pieces in place while problems come and go', async () => {
    const empty = '8/8/8/8/8/8/8/8 w - - 0 1';
    await openWithBoard('built.fen', empty, empty, 'Set up');
    const targets = [
      button('White king'),
      vscode.square('g1'),
      button('White pawn'),
      ...['a8', 'h1', 'f2'].map((name) => vscode.square(name)),
    ];
    for (const { x, y } of await Promise.all(targets.map(middleOf)))
      await vscode.page.mouse.click(x, y, { delay: 200 });
    await becomes('P7/8/8/8/8/8/5P2/6KP w - - 0 1');
    await press('Escape');
  });

  it('takes spare pieces by touch, with a drag or a tap', async () => {
    await openWithBoard('touched.fen', KINGS, KINGS, 'Set up');
    const browser = await vscode.page.context().newCDPSession(vscode.page);
    async function touch(...path: Locator[]): Promise<void> {
      const [first, ...later] = await Promise.all(path.map(middleOf));
      await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
      for (const point of later) {
        await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
        await path[0].evaluate(() => new Promise(requestAnimationFrame));
      }
      await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await touch(button('Black bishop'), ...['a5', 'c5', 'e5', 'g5'].map((name) => vscode.square(name)));
    await becomes('4k3/8/8/6b1/8/8/8/4K3 w - - 0 1');
    await touch(button('Black pawn'));
    await touch(vscode.square('h6'));
    await becomes('4k3/8/7p/6b1/8/8/8/4K3 w - - 0 1');
    await press('Escape');
    await browser.detach();
  });

  it('saves a drag that is hardly over', async () => {
    await openWithBoard('hasty.fen', START);
    await drag('e2', 'e4');
    await press('ControlOrMeta+S');
    await until(() => assert.equal(readFileSync(join(vscode.folder, 'hasty.fen'), 'utf8'), PAWN_ON_E4));
  });

  it('paints pieces and sets every field', async () => {
    const { board } = vscode;
    await openWithBoard('fields.fen', '4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
    await button('Set up').click();
    await button('White pawn').click();
    for (const square of ['c4', 'd4']) await click(vscode.square(square));
    await press('Escape');
    await part('side').click();
    await part('castling').click();
    await board.getByRole('checkbox', { name: 'White O-O-O' }).click();
    await becomes('4k3/8/8/8/2PP4/8/8/R3K3 b Q - 0 1');
    assert.equal(await board.getByRole('checkbox').count(), 1);
    await part('enPassant').dblclick();
    await part('fullmove').click();
    await type('31');
    await press('Enter');
    await becomes('4k3/8/8/8/2PP4/8/8/R3K3 b Q d3 0 31');
    await button('Clear board').click();
    await becomes('8/8/8/8/8/8/8/8 w - - 0 1');
    await button('Start position').click();
    await becomes(START);
  });

  it('plays en passant, castling and a promotion, and no illegal move', async () => {
    const fen = '4k2r/P7/8/3pP3/8/8/8/4K3 w k d6 0 20';
    await openWithBoard('play.fen', fen, fen, 'Play');
    await drag('e1', 'e4');
    await drag('e5', 'd6');
    await becomes('4k2r/P7/3P4/8/8/8/8/4K3 b k - 0 20');
    await drag('e8', 'g8');
    await becomes('5rk1/P7/3P4/8/8/8/8/4K3 w - - 1 21');
    await drag('a7', 'a8');
    await button('Knight').click();
    await becomes('N4rk1/8/3P4/8/8/8/8/4K3 b - - 0 21');
  });

  it('forgets a picked-up piece when another position is shown', async () => {
    await openWithBoard('picked.fen', `${KINGS}\n${START}`, KINGS);
    await drag('e1', 'e1');
    await vscode.board.locator('square.selected').waitFor();
    await button('Next position').click();
    await vscode.board.locator('square.selected').waitFor({ state: 'hidden' });
  });

  it('drops a piece from a Crazyhouse pocket', async () => {
    const fen = '4k3/8/8/8/8/8/8/4K3[NNq] w - - 0 30';
    await openWithBoard('pocket.fen', fen, fen, 'Play');
    await vscode.drag(button('White knight: 2 in hand'), vscode.square('c3'));
    await becomes('4k3/8/8/8/8/2N5/8/4K3[Nq] b - - 1 30');
  });

  it('edits by keyboard alone, and says each change', async () => {
    await openWithBoard('keys.fen', KINGS);
    await vscode.focusEditor();
    await vscode.run('FEN: Focus Board');
    await vscode.board.locator('[role="gridcell"]:focus').waitFor();
    await press('Home', ...Array(7).fill('ArrowDown'), 'Shift+R');
    await becomes('4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
    await press('Enter', 'ArrowUp', 'ArrowUp', 'Enter');
    await becomes('4k3/8/8/8/8/R7/8/4K3 w - - 0 1');
    await vscode.board.getByRole('status').getByText('White rook from a1 to a3.').waitFor();
    await press('Delete');
    await becomes(KINGS);

    const sideChoice = part('side').and(vscode.board.locator(':focus'));
    await until(async () => {
      await press('Tab');
      assert.equal(await sideChoice.count(), 1);
    });
    await press('Enter');
    await becomes(KINGS.replace('w', 'b'));
  });

  async function focusOnA1(): Promise<void> {
    await vscode.run('FEN: Focus Board');
    await vscode.board.locator('[role="gridcell"]:focus').waitFor();
    await press('Home', ...Array(7).fill('ArrowDown'));
  }

  it('takes quick keys in order, undo among them, and keeps the focus', async () => {
    await openWithBoard('quick.fen', `${KINGS}\n${KINGS}`, KINGS);
    await focusOnA1();
    await press('Shift+R', 'Enter', 'ArrowUp', 'Enter', 'ArrowRight', 'Shift+Q', 'ControlOrMeta+Z', 'n');
    await press('PageDown', 'Shift+P', 'Shift+B', 'ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Shift+Z');
    await press('ControlOrMeta+S');
    const expected = '4k3/8/8/8/8/8/Rn6/4K3 w - - 0 1\n4k3/8/8/8/8/8/1P6/4K3 w - - 0 1';
    await until(() => assert.equal(readFileSync(join(vscode.folder, 'quick.fen'), 'utf8'), expected));
    await vscode.square('b2').and(vscode.board.locator(':focus')).waitFor();
  });

  it('counts every press of Up in a counter, and undoes only what was typed there', async () => {
    await openWithBoard('counter.fen', KINGS);
    const counter = vscode.board.getByRole('spinbutton', { name: 'Fullmove' });
    await counter.focus();
    await press(...Array(20).fill('ArrowUp'));
    await becomes(KINGS.replace(/1$/, '21'));
    await press('End');
    await type('7');
    await press('ControlOrMeta+Z', 'ArrowUp');
    await becomes(KINGS.replace(/1$/, '22'));
  });

  it('undoes New position before an earlier edit', async () => {
    await openWithBoard('added.fen', START);
    await drag('e2', 'e4');
    await becomes(PAWN_ON_E4);
    await choose('New position');
    await textIs(`${PAWN_ON_E4}\n${START}`);
    await click(vscode.square('e5'));
    await press('ControlOrMeta+Z');
    await textIs(PAWN_ON_E4);
    await press('ControlOrMeta+Z');
    await textIs(START);
  });

  it('puts a new position into a new file if it would spoil a table', async () => {
    await openWithBoard('spoilt.csv', KINGS);
    await choose('New position');
    await vscode.page.locator('.monaco-editor[data-uri^="untitled"]').waitFor();
    await becomes(START);
    await vscode.page.locator('.tab', { hasText: 'Untitled' }).click({ button: 'middle' });
    await vscode.page.getByRole('button', { name: "Don't Save" }).click();
    await textIs(KINGS);
  });

  it('keeps the focus on its square when the board is flipped', async () => {
    await openWithBoard('turned.fen', KINGS);
    await vscode.square('b2').focus();
    await press('f', 'P', 'f');
    await until(async () => assert.match(await vscode.text(), /\/1P6\//));
  });

  it('undoes in a file whose tab is in the background, without opening another', async () => {
    await openWithBoard('behind.fen', START);
    await drag('e2', 'e4');
    await becomes(PAWN_ON_E4);
    const pin = vscode.board.getByRole('button', { name: /^Pin/ });
    await pin.click();
    await vscode.open('front.txt', 'Words.');
    await click(vscode.square('e5'));
    await press('ControlOrMeta+Z');
    await boardShows(START);
    await textIs('Words.');
    assert.equal(await vscode.page.locator('.tab', { hasText: 'behind.fen' }).count(), 1);
    await pin.click();
  });

  it('picks up the piece that is dragged, not the one that was clicked, and lets go on Escape', async () => {
    await openWithBoard('clicked.fen', '4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
    await button('Set up').click();
    await click(vscode.square('e1'));
    await drag('a1', 'a4');
    await becomes('4k3/8/8/8/R7/8/8/4K3 w - - 0 1');
    await click(vscode.square('e1'));
    await vscode.board.locator('square.selected').waitFor();
    await press('Escape');
    for (const square of ['e4', 'a4', 'b4']) await click(vscode.square(square));
    await becomes('4k3/8/8/8/1R6/8/8/4K3 w - - 0 1');
  });

  it('promotes by arrows or by letter', async () => {
    const fen = '8/P7/8/7k/7p/7K/p7/8 w - - 0 50';
    await openWithBoard('promote.fen', fen, fen, 'Play');
    await drag('a7', 'a8');
    const [choice, square] = await Promise.all([button('Queen'), vscode.square('a8')].map(middleOf));
    assert(Math.hypot(choice.x - square.x, choice.y - square.y) < 2, "The queen is not on the pawn's square.");
    await press('ArrowRight', 'ArrowRight', 'Enter');
    await becomes('R7/8/8/7k/7p/7K/p7/8 b - - 0 50');
    await drag('a2', 'a1');
    await button('Queen').waitFor();
    await press('n');
    await becomes('R7/8/8/7k/7p/7K/8/n7 w - - 0 51');
  });

  for (const [name, mode] of [
    // VS Code does not tell the web host a file's mode.
    ...(IS_ON_WEB ? [] : [['protected.fen', 0o444] as const]),
    ['frozen/a.fen', 0o644],
  ] as const) {
    it(`shows the read-only ${name}, but does not edit it`, async () => {
      await vscode.open(name, `${START}\n${KINGS}`, mode);
      await vscode.showBoard();
      await boardShows(START);
      await vscode.board.locator('.notice', { hasText: 'read-only' }).waitFor();
      await drag('e2', 'e4');
      await button('Next position').click();
      await boardShows(KINGS);
      await textIs(`${START}\n${KINGS}`);
    });
  }
});
