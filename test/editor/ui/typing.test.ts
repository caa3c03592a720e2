import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../../scripts/editor/until';
import { KINGS, SLIP, START } from '../positions';
import { press, textIs, type, vscode } from './session';

const EPD = '4k3/8/8/8/8/8/8/R3K2R w KQ -';

/** Each begins with words that a suggestion could take for what is typed. */
const TYPED = {
  fen: [`${SLIP} bm O-O-O;\n`, `${START}\n${EPD} \n${EPD} bm O-O\n${KINGS}`],
  pgn: [`{${SLIP}} 1. O-O-O\n`, `[FEN "${EPD} 0 1"]\n\n1. O-O\n{Two\nlines} Kd7 (\nKe7) *`],
  md: [`${SLIP}\n`, `\`\`\`fen\n${START}\n${EPD} \norientation: \n\`\`\`\n${KINGS}\n`],
};

describe('typing with default settings', () => {
  for (const [extension, [before, typed]] of Object.entries(TYPED)) {
    it(`comes out as typed in .${extension}`, async () => {
      await vscode.open(`typed.${extension}`, before);
      await vscode.editor.locator('.squiggly-error').first().waitFor();
      await press('ControlOrMeta+End');
      await type(typed);
      await press('ControlOrMeta+S');
      await until(() => assert.equal(readFileSync(join(vscode.folder, `typed.${extension}`), 'utf8'), before + typed));
    });
  }

  it('offers a field after a space, and takes it when it is chosen', async () => {
    await vscode.open('offered.fen', START.slice(0, -11));
    await press('End');
    await type(' ');
    await vscode.page.locator('.suggest-widget').getByText('KQkq', { exact: true }).waitFor();
    await press('ArrowDown', 'Enter');
    await textIs(START.slice(0, -6));
  });

  it('wraps the long lines of PGN', async () => {
    await vscode.open('long.pgn', 'Nf3 Nf6 Ng1 Ng8 '.repeat(20));
    await until(async () => assert((await vscode.editor.locator('.view-line').count()) > 1));
  });

  it("leaves Markdown's headings in the breadcrumbs", async () => {
    await vscode.open('crumbs.md', `# Openings\n\n${SLIP}\n`);
    await vscode.editor.locator('.squiggly-error').waitFor();
    await vscode.goTo(3, 5);
    const crumbs = vscode.page.locator('.editor-group-container').first().locator('.monaco-breadcrumb-item');
    await until(async () =>
      assert.deepEqual(
        (await crumbs.allInnerTexts()).map((text) => text.trim()),
        ['crumbs.md', '# Openings'],
      ),
    );
  });
});
