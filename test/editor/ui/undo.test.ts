import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { pick, seeded } from '../../support/random-games';
import { KINGS, PAWN_ON_E4, START } from '../positions';
import { boardShows, drag, openWithBoard, part, shownFen, press, textIs, type, vscode } from './session';

const notice = (text: RegExp) => vscode.board.locator('.notice', { hasText: text }).waitFor();

async function pressOnPanel(...keys: string[]): Promise<void> {
  await vscode.board.locator('.status').click();
  await press(...keys);
}

async function pressInEditor(...keys: string[]): Promise<void> {
  await vscode.page.locator('.editor-group-container').first().locator('.tab.active').click();
  await vscode.editor.and(vscode.page.locator('.focused')).waitFor();
  await press(...keys);
}

/** The panel takes its inputs in order, so all before these have had their effect when the pin has come and gone. */
async function settle(): Promise<void> {
  for (const pressed of [true, false]) {
    await vscode.board.getByRole('button', { name: /^Pin/ }).click();
    await vscode.board.getByRole('button', { name: /^Pin/, pressed }).waitFor();
  }
}

describe('undo on the panel', () => {
  it('does not take back again what the editor has taken back', async () => {
    await openWithBoard('twice.fen', START);
    await part('castling').click();
    await vscode.board.getByRole('checkbox', { name: 'Black O-O-O' }).click();
    await textIs(START.replace('KQkq', 'KQk'));
    await pressInEditor('ControlOrMeta+Z');
    await boardShows(START);
    await pressOnPanel('ControlOrMeta+Z');
    await notice(/no board edit to undo/);
    await textIs(START);
    await press('ControlOrMeta+Shift+Z');
    await textIs(START.replace('KQkq', 'KQk'));
  });

  it('leaves alone a file that the panel does not show, and goes on when it does again', async () => {
    await openWithBoard('left.fen', START);
    await drag('e2', 'e4');
    await textIs(PAWN_ON_E4);
    await openWithBoard('entered.fen', KINGS);
    await pressOnPanel('ControlOrMeta+Z');
    await notice(/no board edit to undo/);
    await vscode.openExisting('left.fen');
    await boardShows(PAWN_ON_E4);
    await pressOnPanel('ControlOrMeta+Z');
    await textIs(START);
  });

  for (const seed of [1, 2]) {
    it(`only ever brings back an earlier FEN, among gestures, typing and the editor's undo (seed ${seed})`, async () => {
      const first = START.replace(/1$/, '55');
      await openWithBoard(`random-${seed}.fen`, first);
      await part('castling').click();
      const random = seeded(seed);
      const seen = new Set([first]);
      const rights = vscode.board.getByRole('checkbox');
      const edits = [
        () => rights.nth(Math.floor(random() * 4)).click(),
        () => vscode.board.getByRole('spinbutton', { name: 'Fullmove' }).press('ArrowUp'),
        () => pressInEditor('End', 'Backspace').then(() => type('7')),
      ];
      const undos = [
        () => pressInEditor('ControlOrMeta+Z'),
        () => pressOnPanel('ControlOrMeta+Z'),
        () => pressOnPanel('ControlOrMeta+Z'),
        () => pressOnPanel('ControlOrMeta+Shift+Z'),
      ];
      for (let step = 0; step < 25; step++) {
        const action = pick(random, [...edits, ...undos]);
        const before = await vscode.text();
        await action();
        // The editor's undo may stop between the Backspace and the digit.
        if (action === edits[2]) seen.add(before.slice(0, -1));
        await settle();
        const now = await until(async () => {
          const text = await vscode.text();
          assert.equal(await shownFen(), text.trim());
          return text;
        });
        if (edits.includes(action)) seen.add(now);
        assert(seen.has(now), `Step ${step} turned "${before}" into "${now}".`);
      }
    });
  }
});
