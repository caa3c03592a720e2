import { AFTER_E4, START } from '../positions';
import { boardShows, button, drag, openWithBoard, reads, textIs, vscode } from './session';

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
