import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { CONTAINERS, KINGS, PAWN_ON_E4, START } from '../positions';
import { boardShows, button, drag, openWithBoard, textIs, vscode } from './session';

const press = async (...keys: string[]) => {
  for (const key of keys) await vscode.page.keyboard.press(key);
};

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

  it('paints men and sets every field', async () => {
    const { board } = vscode;
    await openWithBoard('fields.fen', '4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
    await button('White pawn').click();
    for (const square of ['c4', 'd4']) {
      await vscode.moveMouseTo(vscode.square(square));
      await vscode.page.mouse.down();
      await vscode.page.mouse.up();
    }
    await press('Escape');
    await board.getByRole('radio', { name: 'Black' }).click();
    await board.getByRole('checkbox', { name: 'White O-O-O' }).click();
    await becomes('4k3/8/8/8/2PP4/8/8/R3K3 b Q - 0 1');
    assert(await board.getByRole('checkbox', { name: 'White O-O,' }).isDisabled());
    assert.deepEqual(await board.locator('option').allTextContents(), ['none', 'c3', 'd3']);
    await board.getByRole('combobox').selectOption('d3');
    await board.getByRole('spinbutton', { name: 'Fullmove number' }).fill('31');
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

  it('forgets a picked-up man when another position is shown', async () => {
    await openWithBoard('picked.fen', `${KINGS}\n${START}`, KINGS);
    await drag('e1', 'e1');
    await vscode.board.locator('square.selected').waitFor();
    await button('Next position').click();
    await vscode.board.locator('square.selected').waitFor({ state: 'hidden' });
  });

  it('drops a man from a Crazyhouse pocket', async () => {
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

    const sideChoice = vscode.board.getByRole('radio', { name: 'White' }).and(vscode.board.locator(':focus'));
    await until(async () => {
      await press('Tab');
      assert.equal(await sideChoice.count(), 1);
    });
    await press('ArrowRight');
    await becomes(KINGS.replace('w', 'b'));
  });

  for (const [name, mode] of [
    ['protected.fen', 0o444],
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
