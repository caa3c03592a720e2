import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { START } from '../positions';
import {
  middleOf,
  slowDown,
  button,
  click,
  drag,
  openWithBoard,
  playAtOnce,
  press,
  reads,
  textIs,
  type,
  vscode,
} from './session';

const HEADER = '[Result "*"]\n\n';
const shows = (label: string) => reads(vscode.board.locator('.move'), label);

/** The keys that take the focus from square to square, and press Enter on each. White is at the bottom. */
function keysFor(from: string, squares: string): string[] {
  let [file, rank] = [from.charCodeAt(0), Number(from[1])];
  const repeated = (count: number, more: string, less: string) => Array(Math.abs(count)).fill(count > 0 ? more : less);
  return (squares.match(/\w\d/g) ?? []).flatMap((square) => {
    const steps = [square.charCodeAt(0) - file, Number(square[1]) - rank];
    [file, rank] = [file + steps[0], rank + steps[1]];
    return [...repeated(steps[0], 'ArrowRight', 'ArrowLeft'), ...repeated(steps[1], 'ArrowUp', 'ArrowDown'), 'Enter'];
  });
}

describe('Record mode', () => {
  after(() => button('View').click());

  for (const by of ['drags', 'clicks'] as const) {
    it(`enters a game with a variation by ${by}, without waiting`, async () => {
      await openWithBoard(`recorded-${by}.pgn`, `${HEADER}*`, START, 'Record');
      await playAtOnce(['e2e4', 'e7e5', 'g1f3', 'b8c6'], by);
      await click(button('Previous move'));
      await playAtOnce(['g8f6', 'f3e5'], by);
      await textIs(`${HEADER}1. e4 e5 2. Nf3 Nc6 (2... Nf6 3. Nxe5) *`);
      await shows('3. Nxe5');
    });
  }

  it('enters a game with a variation by keyboard, without waiting', async () => {
    await openWithBoard('recorded-by-keys.pgn', '', START, 'Record');
    await vscode.square('a1').focus();
    await press(...keysFor('a1', 'f2f3 e7e5 g2g4 d8h4'), 'Shift+ArrowLeft', 'Shift+ArrowLeft');
    await press(...keysFor('h4', 'e2e4 f8c5'));
    await textIs('1. f3 e5 2. g4 (2. e4 Bc5) 2... Qh4# 0-1');
  });

  it('promotes, annotates and deletes, each as one undo step', async () => {
    await openWithBoard('revised.pgn', '1. e4 e5 (1... c5) *', START, 'Record');
    await playAtOnce(['e2e4', 'c7c5'], 'clicks');
    for (const name of ['Promote', '!? Interesting move']) await click(button(name));
    await click(vscode.board.getByRole('textbox', { name: 'Comment' }));
    await type('A fight\n');
    await textIs('1. e4 c5!? {A fight} (1... e5) *');
    assert.equal(await vscode.board.getByRole('textbox', { name: 'Comment' }).inputValue(), 'A fight');
    await click(button('Delete from here'));
    await textIs('1. e4 e5 *');
    await press('Control+z');
    await textIs('1. e4 c5!? {A fight} (1... e5) *');
    await shows('1... c5!?');
    await press('Control+z', 'Control+z');
    await textIs('1. e4 c5 (1... e5) *');
    await vscode.focusEditor();
    await press('Control+z');
    await textIs('1. e4 c5!? (1... e5) *');
  });

  it("adds a diagram's moves with a promotion, and is absent for a FEN line, which has no place for them", async () => {
    const fen = '7k/P7/8/8/8/8/8/K7 w - - 0 1';
    await openWithBoard('recorded.md', `\`\`\`fen\n${fen}\n\`\`\``, fen, 'Record');
    await drag('a7', 'a8');
    await button('Rook').click();
    await textIs(`\`\`\`fen\n${fen}\nmoves: 1. a8=R+\n\`\`\``);
    await openWithBoard('unrecorded.fen', fen, fen, 'Record');
    await button('View').and(vscode.board.locator('[aria-pressed="true"]')).waitFor();
    assert(await button('Record').isHidden());
  });

  for (const delay of [0, 400]) {
    it(`deletes only the move that was shown, on a double click and with answers ${delay} ms late`, async () => {
      await openWithBoard(`deleted-${delay}.pgn`, '1. e4 e5 (1... c5) 2. Nf3 *', START, 'Record');
      await vscode.goTo(1, 17);
      await shows('1... c5');
      await slowDown(delay);
      const { x, y } = await middleOf(button('Delete from here'));
      if (delay === 0) await vscode.page.mouse.dblclick(x, y, { delay: 150 });
      else for (let clicks = 0; clicks < 2; clicks++) await vscode.page.mouse.click(x, y);
      await shows('1. e4');
      await slowDown(0);
      await button('Next move').click();
      await shows('1... e5');
      await textIs('1. e4 e5 2. Nf3 *');
    });
  }

  it('edits a comment, and saves it for its own move however the user leaves that', async () => {
    const box = vscode.board.getByRole('textbox', { name: 'Comment' });
    await openWithBoard('reworded.pgn', '1. e4 {Best [%clk 0:01]} *', START, 'Record');
    await button('Next move').click();
    await until(async () => assert.equal(await box.inputValue(), 'Best'));
    await box.fill('Best by test');
    await playAtOnce(['e7e5'], 'clicks');
    await shows('1... e5');
    await click(box);
    await type('Never');
    await press('Escape');
    await type('Solid :}');
    await vscode.editor.locator('.view-line').click({ position: { x: 2, y: 5 } });
    await textIs('1. e4 {Best by test [%clk 0:01]} 1... e5 {Solid :)} *');
  });
});

describe('moves in the text', () => {
  const TRANSPOSING = '1. d4 Nf6 (1... e6 2. c4 Nf6)\n2. c4 e6 3. Nc3 *';
  const cursorIs = (place: string) => vscode.page.locator('.statusbar').getByText(place).waitFor();

  it('are completed with their board, and Enter takes none that was not chosen', async () => {
    await vscode.open('completed.pgn', '');
    const list = vscode.page.locator('.suggest-widget.visible');
    await type('1. e4 ');
    await list.waitFor();
    await type('\ne5 2. Nf');
    await until(async () => assert.match(await list.locator('.monaco-list-row').first().innerText(), /^Nf3/));
    await press('ArrowDown', 'Control+Space');
    await vscode.page.locator('.suggest-details img[alt="Board"]').waitFor();
    await press('Control+Space', 'Enter');
    await textIs('1. e4 \ne5 2. Nf3');
  });

  it('are laid out by Format Document, and fold', async () => {
    await vscode.open('formatted.pgn', '1. e4 (1. d4 d5 (1... f5)) 1... e5 *');
    await vscode.hover(1, 4);
    await vscode.run('Format Document');
    await textIs('1. e4\n  (1. d4 d5\n    (1... f5))\n1... e5 *');
    await vscode.goTo(2, 4);
    await press('Control+Shift+BracketLeft');
    await textIs('1. e4\n  (1. d4 d5\n1... e5 *');
  });

  it('take a comment by a refactoring, which leaves the cursor in it', async () => {
    await vscode.open('commented.pgn', '1. e4 e5 *');
    await vscode.hover(1, 4);
    await vscode.run('Refactor...');
    await click(vscode.page.locator('.action-widget .monaco-list-row', { hasText: 'Add a comment on 1. e4' }));
    await textIs('1. e4 {} 1... e5 *');
    await type('Best');
    await textIs('1. e4 {Best} 1... e5 *');
  });

  it('lead to the same position from a hover, by Go to Definition and from the panel', async () => {
    await openWithBoard('transposing.pgn', TRANSPOSING, START);
    await (await vscode.hover(1, 27)).getByText('2... e6 in line 2').click();
    await cursorIs('Ln 2, Col 7');
    await vscode.goTo(1, 27);
    await press('F12');
    await cursorIs('Ln 2, Col 7');
    await vscode.goTo(1, 27);
    await button('3. Nc3 in line 2').click();
    await shows('2... e6');
  });
});
