import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { press, textIs, type, vscode } from './session';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const LINK = `https://lichess.org/analysis/standard/${MATE.replaceAll(' ', '_')}`;

async function paste(text: string) {
  await vscode.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press('ControlOrMeta+V');
}

const choices = () => vscode.page.locator('.post-edit-widget');

async function chooseDiagram() {
  await choices().waitFor();
  const row = vscode.page.locator('.action-widget .monaco-list-row', { hasText: 'Insert Chess Diagram' });
  // The list may close by itself while the editor is still reacting to the paste.
  await until(async () => {
    if (!(await row.isVisible())) await choices().click({ timeout: 3000 });
    await row.hover({ force: true, timeout: 3000 });
    await row.click({ timeout: 3000 });
  });
}

describe('pasting a FEN into Markdown', () => {
  it('gives the plain text, and a diagram as a choice', async () => {
    await vscode.open('paste.md', '- Mates\n  - One:');
    await vscode.goTo(2, 9);
    // In a fresh window the extension may still be starting, and shows no sign of it in Markdown without chess.
    await until(async () => {
      await press('ControlOrMeta+Z');
      await paste(MATE);
      await choices().waitFor({ timeout: 3000 });
    });
    await textIs(`- Mates\n  - One:${MATE}`);
    await chooseDiagram();
    const expected = `- Mates\n  - One:\n    \`\`\`fen\n    ${MATE}\n    \`\`\``;
    await textIs(expected);
    await type(' ');
    await textIs(`${expected} `);
  });

  it('still makes a link of a selection, and offers the diagram of that link', async () => {
    await vscode.open('paste-link.md', '> Look');
    await vscode.goTo(1, 3);
    await press('Shift+End');
    await paste(LINK);
    await textIs(`> [Look](${LINK})`);
    await chooseDiagram();
    await textIs(`> \`\`\`fen\n> ${MATE}\n> \`\`\``);
  });

  it("puts a whole copied line above the cursor's line, as VS Code does without us", async () => {
    await vscode.open('paste-line.md', `${MATE}\n\nSome text`);
    await press('ControlOrMeta+C');
    await vscode.goTo(3, 5);
    await press('ControlOrMeta+V');
    await textIs(`${MATE}\n\n${MATE}\nSome text`);
  });

  it('offers nothing inside a fence', async () => {
    await vscode.open('paste-fence.md', '```fen\n\n```');
    await vscode.goTo(2, 1);
    await paste(MATE);
    await textIs(`\`\`\`fen\n${MATE}\n\`\`\``);
    assert.equal(await choices().count(), 0);
  });
});
