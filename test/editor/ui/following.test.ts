import { AFTER_E4, KINGS, PAWN_ON_E4, START } from '../positions';
import { boardShows, choose, clipboardHolds, drag, openWithBoard, press, reads, textIs, vscode } from './session';

describe("the panel's place", () => {
  const lines = `${KINGS}\n${START}\n${AFTER_E4}`;

  it('is the cursor after its line is deleted and brought back', async () => {
    await openWithBoard('restored.fen', lines, KINGS);
    await vscode.goTo(2, 1);
    await press('ControlOrMeta+Shift+K');
    await boardShows(AFTER_E4);
    await press('ControlOrMeta+Z');
    await textIs(lines);
    await reads(vscode.board.locator('.place'), '2 of 3');
    await choose('Copy FEN');
    await clipboardHolds(new RegExp(`^${START}$`));
    await drag('e2', 'e4');
    await textIs(lines.replace(START, PAWN_ON_E4));
  });

  it('is in the file that comes to the front when another is closed', async () => {
    await openWithBoard('under.fen', KINGS);
    await openWithBoard('over.fen', START);
    await vscode.page.locator('.tab', { hasText: 'over.fen' }).click({ button: 'middle' });
    await boardShows(KINGS);
  });
});
