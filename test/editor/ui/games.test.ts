import assert from 'node:assert/strict';
import { AFTER_E4, KINGS, PAWN_ON_E4, START } from '../positions';
import { boardShows, button, drag, notification, openWithBoard, part, press, reads, textIs, vscode } from './session';

const MOVES = '1. e4 e5 (1... c5 2. c3) 2. Nf3 *';
const moveIs = (label: string) => reads(vscode.board.locator('.move'), label);

describe('a game on the panel', () => {
  it('steps by buttons and arrow keys, which move the cursor', async () => {
    await openWithBoard('game.pgn', MOVES, START);
    await button('Next move').click();
    await boardShows(AFTER_E4);
    await vscode.page.keyboard.press('ArrowRight');
    await vscode.page.keyboard.press('ArrowRight');
    await moveIs('2. Nf3');
    await vscode.square('f3').and(vscode.board.locator('.mark')).waitFor();
    await vscode.page.keyboard.press('ArrowLeft');
    await moveIs('1... e5');
    await drag('d2', 'd4');
    await vscode.focusEditor();
    await vscode.page.locator('.statusbar').getByText('Ln 1, Col 7').waitFor();
    await textIs(MOVES);
  });

  it("draws an EPD line's best move, and steps through its pv", async () => {
    const epd = START.replace(' 0 1', '');
    await openWithBoard('suite.epd', `${epd} bm e4; pv e4 e5;`, epd);
    await vscode.board.locator('.arrows path').waitFor({ state: 'attached' });
    await button('Next move').click();
    await press('ArrowRight');
    await moveIs('1... e5');
  });

  for (const delay of [0, 120, 300]) {
    it(`loses no step with ${delay} ms between presses`, async () => {
      await openWithBoard(`quick-${delay}.pgn`, `[Event "?"]\n${'Nf3 Nf6 Ng1 Ng8\n'.repeat(12)}*`, START);
      const { x, y, width, height } = (await button('Next move').boundingBox())!;
      for (let step = 0; step < 20; step++) await vscode.page.mouse.click(x + width / 2, y + height / 2, { delay });
      for (let step = 0; step < 20; step++) await vscode.page.keyboard.press('ArrowRight', { delay });
      await press('ArrowLeft');
      await moveIs('20. Ng1');
      await vscode.focusEditor();
      await vscode.page.locator('.statusbar').getByText('Ln 11, Col 9').waitFor();
      await moveIs('20. Ng1');
    });
  }

  it('marks the move in the text, and shows its comment and variations', async () => {
    await openWithBoard('notes.pgn', '1. e4 {Best by test. [%clk 0:01:00]} e5 (1... c5 2. c3) 2. Nf3 *', START);
    await button('Next move').click();
    await reads(vscode.board.locator('.comment'), 'Best by test.');
    await vscode.editor.locator('.view-overlays [class*="TextEditorDecorationType"]').waitFor();
    await button('1... c5').click();
    await vscode.board.locator('.badge', { hasText: 'variation' }).waitFor();
    await press('ArrowRight');
    await moveIs('2. c3');
  });

  it('steps with the wheel', async () => {
    await openWithBoard('wheel.pgn', MOVES, START);
    await vscode.moveMouseTo(vscode.square('e4'));
    for (const [pixels, move] of [
      [120, '1. e4'],
      [120, '1... e5'],
      [-120, '1. e4'],
    ] as const) {
      await vscode.page.mouse.wheel(0, pixels);
      await moveIs(move);
    }
  });

  it('changes the FEN tag only after Set up was chosen for it', async () => {
    const game = (fen: string) => `[SetUp "1"]\n[FEN "${fen}"]\n\n1. Nf3 *`;
    await openWithBoard('earlier.fen', KINGS, KINGS, 'Set up');
    await vscode.open('tied.pgn', game(START));
    await boardShows(START);
    await drag('d2', 'd4');
    await vscode.board.locator('.notice', { hasText: 'choose Set up' }).waitFor();
    assert(await part('side').isHidden());
    await vscode.board.locator('.part.side').click({ force: true });
    await button('Set up').click();
    await drag('e2', 'e4');
    await textIs(game(PAWN_ON_E4));
  });

  it('says why a move has no position, and copies none', async () => {
    const text = '1. e4 e5 2. Ke3 Nc6 *\n\n[Variant "Chess960"]\n\n1. g3 *';
    await openWithBoard('unplayed.pgn', text, START);
    await vscode.page.evaluate(() => navigator.clipboard.writeText('Untouched'));
    const places: [line: number, column: number, reason: RegExp][] = [
      [1, 13, /"Ke3" cannot be played, so there is no position/],
      [1, 17, /"Ke3" cannot be played, so the positions after it/],
      [5, 4, /not replayed: the game needs a FEN tag/],
    ];
    for (const [line, column, reason] of places) {
      await vscode.goTo(line, column);
      await (column === 13 ? moveIs('Before Ke3') : vscode.board.locator('.empty').getByText(reason).waitFor());
      for (const command of ['FEN: Copy FEN', 'FEN: Insert FEN as Comment']) {
        await vscode.run(command);
        await notification(reason);
        await vscode.run('Notifications: Clear All Notifications');
      }
    }
    await textIs(text);
    assert.equal(await vscode.page.evaluate(() => navigator.clipboard.readText()), 'Untouched');
  });

  it('follows the cursor into a variation in a Markdown fence', async () => {
    await openWithBoard('game.md', `\`\`\`pgn\n${MOVES}\n\`\`\``, START);
    await vscode.goTo(2, MOVES.indexOf('c5') + 1);
    await moveIs('1... c5');
    await button('End of the line').click();
    await moveIs('2. c3');
    await button('Start of the game').click();
    await boardShows(START);
  });
});
