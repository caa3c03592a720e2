import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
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

/** What the file holds, the keys up to the middle of a FEN, and the rest. */
const SOUND = {
  fen: ['', '8/5k2/8/2pP4', '/8/8/5K2/8 w - c6 0 40 bm dxc6; id "one";'],
  pgn: ['', '[SetUp "1"]\n[FEN "6k1/5ppp/8', '/8/8/8/5PPP/R5K1 w - - 0 1"]\n\n1. Ra8# {Mate} 1-0'],
  md: ['# Lesson\n\n', '```fen\n6k1/5ppp/8', '/8/8/8/5PPP/R5K1 w - - 0 1\norientation: black\n```'],
};

const suggestions = () => vscode.page.locator('.suggest-widget.visible');

/** Counts every squiggle that is drawn from now on, however briefly. */
async function countSquiggles(): Promise<() => Promise<number>> {
  const seen = await vscode.editor.evaluateHandle((editor) => {
    const drawn = { count: 0 };
    new MutationObserver(() => {
      drawn.count += editor.querySelectorAll('.squiggly-error, .squiggly-warning, .squiggly-info').length;
    }).observe(editor, { subtree: true, childList: true });
    return drawn;
  });
  return () => seen.evaluate(({ count }) => count);
}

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

  it('closes the list on a whole field, so that Down moves the cursor', async () => {
    await vscode.open('closed.fen', `${START.slice(0, -2)}\n# below`);
    await press('End');
    await type(' ');
    await suggestions().waitFor();
    await type('1');
    await suggestions().waitFor({ state: 'hidden' });
    await press('ArrowDown');
    await type('!');
    await textIs(`${START}\n# below!`);
  });

  it('takes a lone suggestion with Tab', async () => {
    await vscode.open('lone.fen', START.slice(0, -6));
    await press('End');
    await type(' ');
    await suggestions().waitFor();
    await press('Tab');
    await textIs(START.slice(0, -4));
  });

  for (const [extension, [above, begun, rest]] of Object.entries(SOUND)) {
    it(`shows no squiggle in .${extension} until the cursor leaves an unfinished FEN`, async () => {
      await vscode.open(`sound.${extension}`, `\n\n${above}`);
      await press('ControlOrMeta+End');
      const squiggleCount = await countSquiggles();
      await type(`${begun}${rest}\n\n${begun}`);
      await vscode.editor.locator('.squiggly-hint').waitFor();
      await press('ControlOrMeta+S');
      await until(() => assert(readFileSync(join(vscode.folder, `sound.${extension}`), 'utf8').includes(begun)));
      assert.equal(await squiggleCount(), 0);
      await press('ArrowUp');
      await vscode.editor.locator('.squiggly-error').first().waitFor();
    });
  }

  it('does not take the line end that saving may add for moving on', async () => {
    vscode.write('.vscode/settings.json', '{ "files.insertFinalNewline": true }');
    await vscode.open('saved.fen', '');
    await type('8/8');
    // The setting takes a moment to arrive.
    await until(async () => {
      await press('ControlOrMeta+S');
      assert.equal(await vscode.text(), '8/8\n');
    });
    rmSync(join(vscode.folder, '.vscode'), { recursive: true });
    await vscode.hover(1, 3, 'text=Still to come');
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
