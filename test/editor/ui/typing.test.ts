import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../../scripts/editor/until';
import { KINGS, SLIP, START } from '../positions';
import { click, press, textIs, type, vscode } from './session';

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

const squiggles = () => vscode.editor.locator('.squiggly-error, .squiggly-warning');
const isFlagged = () => squiggles().first().waitFor();
const isQuiet = () => until(async () => assert.equal(await squiggles().count(), 0));

async function paste(text: string): Promise<void> {
  await vscode.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press('ControlOrMeta+V');
}

const BOARD = '4k3/8/8/8/8/8/8/4K3';
/** For each field: the sound text before a slip, and the slip. */
const SLIPS = [
  ['4k3/8/8/', 'x'],
  [`${BOARD} `, 'x'],
  [`${BOARD} w `, 'K'],
  [`${BOARD} w - `, 'z'],
  [`${BOARD} w - - `, '?'],
  [`${BOARD} w - - 0 `, 'x'],
  [`${BOARD} w - - 0 `, '0'],
];
/** The text before and after a FEN, and the line and column where it begins. */
const PLACES = {
  fen: ['', '', 1, 1],
  pgn: ['[SetUp "1"] [FEN "', '"]', 1, 19],
  md: ['```fen\n', '\n```\n', 2, 1],
} as const;

describe('a slip in each field', () => {
  for (const [extension, [before, after, line, column]] of Object.entries(PLACES)) {
    it(`shows in .${extension} when it is typed, brought back by Undo, or pasted`, async () => {
      await vscode.open(`slips.${extension}`, before + after);
      await vscode.goTo(line, column);
      for (const [sound, slip] of SLIPS) {
        await paste(sound + slip);
        await textIs(before + sound + slip + after);
        await isFlagged();
        await press('Backspace');
        await isQuiet();
        await press('ControlOrMeta+Z');
        await textIs(before + sound + slip + after);
        await isFlagged();
        await press('Backspace');
        await isQuiet();
        await type(slip);
        await isFlagged();
        await press(...[...(sound + slip)].map(() => 'Backspace'));
        await textIs(before + after);
      }
    });
  }
});

describe('the wait for further keys', () => {
  const ENDS = {
    'a save': () => press('ControlOrMeta+S'),
    'a paste': () => paste('/8'),
    'an undo and a redo': () => press('ControlOrMeta+Z', 'ControlOrMeta+Shift+Z'),
    'a visit to the panel': () => vscode.showBoard().then(() => click(vscode.square('a1'))),
  };

  for (const [index, [event, end]] of Object.entries(ENDS).entries()) {
    it(`ends with ${event}`, async () => {
      await vscode.open(`waiting-${index}.fen`, '');
      await type('8/8');
      await vscode.editor.locator('.squiggly-hint').waitFor();
      await end();
      await isFlagged();
    });
  }

  it('ends with a quick fix of one character', async () => {
    await vscode.open('fixed.fen', '');
    await type(`${BOARD} W`);
    await isFlagged();
    await press('Escape', 'ControlOrMeta+.');
    await vscode.page.locator('.action-widget .monaco-list-row.action').first().waitFor();
    await press('Enter');
    await textIs(`${BOARD} w`);
    await vscode.editor.locator('.squiggly-warning').waitFor();
  });

  it('goes on after a suggestion', async () => {
    await vscode.open('suggested.fen', '');
    const squiggleCount = await countSquiggles();
    await type(`${START.slice(0, -11)} `);
    await vscode.page.locator('.suggest-widget').getByText('KQkq', { exact: true }).waitFor();
    await press('ArrowDown', 'Enter');
    await type(' - 0 1');
    await textIs(START);
    assert.equal(await squiggleCount(), 0);
  });
});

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
    it(`shows no squiggle in .${extension} until the cursor moves`, async () => {
      await vscode.open(`sound.${extension}`, `\n\n${above}`);
      await press('ControlOrMeta+End');
      const squiggleCount = await countSquiggles();
      await type(`${begun}${rest}\n\n${begun}`);
      await vscode.editor.locator('.squiggly-hint').waitFor();
      assert.equal(await squiggleCount(), 0);
      await press('ArrowLeft');
      await vscode.editor.locator('.squiggly-error').first().waitFor();
    });
  }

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
