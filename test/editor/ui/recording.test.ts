import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { START } from '../positions';
import { button, click, drag, openWithBoard, playAtOnce, press, reads, textIs, type, vscode } from './session';

const HEADER = '[Result "*"]\n\n';
const shows = (label: string) => reads(vscode.board.locator('.current .move'), label);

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
    assert.equal(await vscode.board.getByRole('textbox', { name: 'Comment' }).inputValue(), '');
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

  it("adds a diagram's moves with a promotion, and says where a FEN line has no place for them", async () => {
    const fen = '7k/P7/8/8/8/8/8/K7 w - - 0 1';
    await openWithBoard('recorded.md', `\`\`\`fen\n${fen}\n\`\`\``, fen, 'Record');
    await drag('a7', 'a8');
    await button('Rook').click();
    await textIs(`\`\`\`fen\n${fen}\nmoves: 1. a8=R+\n\`\`\``);
    await openWithBoard('unrecorded.fen', fen, fen, 'Record');
    await vscode.board.locator('.notice', { hasText: 'Moves can be recorded in a PGN game' }).waitFor();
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
